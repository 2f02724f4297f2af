<script lang="ts">
  import { autosave } from '../backend/autosave.svelte.ts'
  import { live } from '../backend/live.svelte.ts'
  import Field from '../ui/Field.svelte'
  import HiddenWords from '../ui/HiddenWords.svelte'

  /** With no character, they are the party's. */
  let { characterId, label }: { characterId: number | null; label: string } = $props()

  const saved = live('goals.get', () => ({ characterId }))
  const goals = autosave(
    () => saved.value ?? '',
    'goals.write',
    (goals) => ({ characterId, goals }),
  )
</script>

<Field {label}>
  {#snippet children(control)}
    <textarea
      {...control}
      class="prose"
      maxlength={20_000}
      placeholder="None yet. What is typed here saves itself."
      disabled={saved.value === undefined}
      bind:value={goals.value}></textarea>
    <HiddenWords text={goals.value} />
  {/snippet}
</Field>

<style>
  textarea {
    min-height: calc(2lh + 10px);
    resize: none;
    field-sizing: content;
  }
</style>
