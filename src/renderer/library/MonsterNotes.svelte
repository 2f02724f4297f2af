<script lang="ts">
  import { autosave } from '../backend/autosave.svelte.ts'
  import { live } from '../backend/live.svelte.ts'
  import MarkdownEditor from '../prose/MarkdownEditor.svelte'
  import Backlinks from '../search/Backlinks.svelte'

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
</script>

{#if view.value}
  <MarkdownEditor
    label="Notes on {view.value.name}"
    placeholder="Habits, tactics, lairs. Dice such as 1d6 roll on a click."
    value={notes.value}
    onchange={(text) => (notes.value = text)}
  />
  <Backlinks source="monster" {id} />
{/if}
