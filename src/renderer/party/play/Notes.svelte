<script lang="ts">
  import { autosave } from '../../backend/autosave.svelte.ts'
  import type { PlayView } from '../../characters/view.ts'
  import MarkdownEditor from '../../prose/MarkdownEditor.svelte'
  import Section from '../../ui/Section.svelte'

  let { play }: { play: PlayView } = $props()

  const notes = autosave(
    () => play.notes,
    'play.writeNotes',
    (notes) => ({ characterId: play.id, notes }),
  )
</script>

<Section title="Notes">
  <MarkdownEditor
    label="Notes"
    placeholder="Looks, history, debts and grudges. Mark what is yours alone as GM only."
    value={notes.value}
    onchange={(text) => (notes.value = text)}
  />
</Section>
