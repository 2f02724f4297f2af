<script lang="ts">
  import { figure } from '../../wording/words.ts'
  import { call } from '../backend/call.svelte.ts'
  import { kept } from '../backend/kept.svelte.ts'
  import { live } from '../backend/live.svelte.ts'
  import { offerUndo } from '../backend/undo.ts'
  import type { Member } from '../characters/member.ts'
  import Summary from '../characters/sheet/Summary.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import Section from '../ui/Section.svelte'

  let { character, onclose }: { character: Member; onclose: () => void } = $props()

  const draft = kept(
    () => `drain ${character.id}`,
    () => ({ xp: null as number | null }),
  )
  const view = live('levels.previewDrain', () => ({ characterId: character.id }))

  async function drain(): Promise<void> {
    await call('levels.drain', { characterId: character.id, xp: draft.xp })
    offerUndo()
  }
</script>

<Dialog
  {draft}
  title="Drain {character.name} of level {character.level}"
  description="All that the level brought goes with it. If it is won back, it is rolled afresh."
  submitLabel="Drain the level"
  onsubmit={drain}
  {onclose}
>
  <Loaded {view}>
    {#snippet children(preview)}
      <Summary sheet={preview.after} before={preview.before} loss />
      {#if preview.lost.length > 0}
        <Section title="Lost with it"><p>{preview.lost.join(' · ')}</p></Section>
      {/if}
      {#if character.progress.by === 'xp'}
        <NumberField
          label="XP left to them"
          name="xp"
          placeholder={figure(preview.xp)}
          hint="From {figure(character.xp)} to {figure(
            Math.min(draft.xp ?? preview.xp, character.xp),
          )} XP."
          bind:value={draft.xp}
        />
      {/if}
    {/snippet}
  </Loaded>
</Dialog>
