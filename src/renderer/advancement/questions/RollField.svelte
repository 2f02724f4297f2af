<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import { attempt } from '../../backend/act.ts'
  import IconButton from '../../ui/IconButton.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { readFaces } from './faces.ts'
  import type { QuestionProps } from './props.ts'

  let { question, onanswer, onroll }: QuestionProps<'roll'> = $props()

  const { prompt, dice, answer, problem } = $derived(question)
  const diceText = $derived(`${dice.count}d${dice.sides}`)
  let draft = $state<string>()
  const read = $derived(readFaces(draft ?? '', dice))

  function type(text: string | null | undefined): void {
    draft = text ?? ''
    // What cannot be read goes as it was typed, so that the form cannot be sent with it.
    onanswer(typeof read === 'string' ? draft : read.length > 0 ? read : null)
  }

  async function roll(): Promise<void> {
    if (await attempt(() => onroll?.())) draft = undefined
  }
</script>

<div class="roll">
  <TextField
    label={prompt}
    placeholder={diceText}
    inputmode="numeric"
    error={typeof read === 'string' ? read : problem}
    bind:value={() => draft ?? answer?.join(' ') ?? '', type}
  />
  <div><IconButton icon={Dices} label="Roll {diceText}" onclick={roll} /></div>
</div>

<style>
  .roll {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: 2px;
  }
  .roll > div {
    padding-top: 23px;
  }
</style>
