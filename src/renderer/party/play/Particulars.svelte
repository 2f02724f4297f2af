<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off'
  import { act } from '../../backend/act.ts'
  import type { PlayView } from '../../characters/view.ts'
  import Button from '../../ui/Button.svelte'
  import InlineText from '../../ui/InlineText.svelte'
  import Section from '../../ui/Section.svelte'
  import FieldsDialog from './FieldsDialog.svelte'

  let { play }: { play: PlayView } = $props()

  const { id: characterId, fields } = $derived(play)
  let isDesigning = $state(false)
</script>

<Section title="Particulars">
  {#snippet actions()}
    <Button small variant="quiet" onclick={() => (isDesigning = true)}>Your own fields</Button>
  {/snippet}
  {#if fields.length > 0}
    <dl>
      {#each fields as { id: fieldId, name, value, shared } (fieldId)}
        <div>
          <dt class="row small soft" style:--gap="var(--space-1)">
            {name}
            {#if !shared}<span class="row" role="img" aria-label="GM only" data-tip>
                <EyeOff />
              </span>{/if}
          </dt>
          <dd class="prose">
            <InlineText
              label={name}
              placeholder="Not given"
              {value}
              oncommit={(value) => act('fields.fill', { characterId, fieldId, value })}
            />
          </dd>
        </div>
      {/each}
    </dl>
  {:else}
    <p class="soft">Add fields such as an alignment or a deity, for every sheet and the roster.</p>
  {/if}
</Section>

{#if isDesigning}<FieldsDialog onclose={() => (isDesigning = false)} />{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(190px, 1fr));
    gap: var(--space-2) var(--space-5);
  }
  span {
    color: var(--secret);
  }
</style>
