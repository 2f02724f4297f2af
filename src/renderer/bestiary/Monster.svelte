<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash'
  import { act } from '../backend/act.ts'
  import { autosave } from '../backend/autosave.svelte.ts'
  import { live } from '../backend/live.svelte.ts'
  import { removeAndLeave } from '../navigation/remove-and-leave.ts'
  import MarkdownEditor from '../prose/MarkdownEditor.svelte'
  import Backlinks from '../search/Backlinks.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import InlineText from '../ui/InlineText.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import Notice from '../ui/Notice.svelte'
  import { STATS } from './stats.ts'

  const props: { id: number } = $props()

  // Read once, so that a pending autosave goes to this monster even after another is chosen.
  // svelte-ignore state_referenced_locally
  const { id } = props
  const view = live('bestiary.get', () => ({ id }))
  const notes = autosave(
    () => view.value?.notes ?? '',
    'bestiary.edit',
    (notes) => ({ id, notes }),
  )

  const remove = (): Promise<void> => removeAndLeave('bestiary.remove', { id }, '#/prep/bestiary')
</script>

<Loaded {view}>
  {#snippet children(monster)}
    <div class="row spread">
      <h2 aria-label={monster.name}>
        <InlineText
          label="Name"
          value={monster.name}
          oncommit={(name) => act('bestiary.edit', { id, name })}
        />
      </h2>
      <IconButton icon={Trash} label="Remove {monster.name}" onclick={remove} />
    </div>
    <dl>
      {#each STATS as { name, label, hint } (name)}
        <dt class="soft">{label}</dt>
        <dd>
          <InlineText
            {label}
            placeholder="Such as {hint}"
            value={monster[name]}
            oncommit={(text) => act('bestiary.edit', { id, [name]: text })}
          />
        </dd>
      {/each}
    </dl>
    {#if monster.doubt}<Notice tone="warning">
        {monster.doubt} Until then it rates no foe.
      </Notice>{/if}
    <MarkdownEditor
      label="Notes on {monster.name}"
      placeholder="Attacks, morale, habits. Dice such as 1d6 roll on a click."
      value={notes.value}
      onchange={(text) => (notes.value = text)}
    />
    <Backlinks source="monster" {id} />
  {/snippet}
</Loaded>

<style>
  h2 {
    min-width: 0;
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px var(--space-4);
  }
</style>
