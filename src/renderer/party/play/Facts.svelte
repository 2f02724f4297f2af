<script lang="ts">
  import type { Fact } from '../../../rules/advancement/sheet-view.ts'

  let { facts }: { facts: Fact[] } = $props()
</script>

{#if facts.length > 0}
  <dl>
    {#each facts as { label, text }, n (n)}
      <div class="row spread">
        <dt class="soft">{label}</dt>
        <dd class="number">{text}</dd>
      </div>
    {/each}
  </dl>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(190px, 1fr));
    gap: 0 var(--space-5);
    margin-bottom: var(--space-1);
  }
  div {
    align-items: baseline;
    padding-block: 3px;
    border-bottom: 1px solid var(--line);
  }
  dd {
    font-weight: 600;
  }
</style>
