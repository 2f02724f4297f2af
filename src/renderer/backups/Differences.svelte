<script lang="ts">
  import type { OwnChanges } from '../../campaign/backups/comparing.ts'
  import { counted } from '../../wording/words.ts'
  import { formatMoment } from '../ui/format.ts'

  let { title, own }: { title: string; own: OwnChanges } = $props()

  const { changes, hasEarlier } = $derived(own)
</script>

<section class="stack" aria-label={title}>
  <div class="row spread">
    <h3>{title}</h3>
    {#if changes.length > 0}
      <span class="soft small">{hasEarlier ? 'Over ' : ''}{counted(changes.length, 'change')}</span>
    {/if}
  </div>
  {#if changes.length === 0}
    <p class="soft">No change that History lists.</p>
  {:else}
    <!-- It scrolls, so the keyboard must be able to reach it. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ul class="ruled" tabindex="0">
      {#each changes as change (change)}
        <li>
          <div>{change.label}</div>
          <div class="soft small">{formatMoment(change.time)}</div>
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section {
    --gap: var(--space-2);
    min-width: 0;
  }
  ul {
    max-height: 30vh;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
</style>
