<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import { saveWithDrafts } from '../../backend/drafts.svelte.ts'
  import { failureOf } from '../../backend/failure.ts'
  import Button from '../../ui/Button.svelte'
  import Form from '../../ui/Form.svelte'
  import Notice from '../../ui/Notice.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { facesText, readFaces } from './faces.ts'
  import type { QuestionProps } from './props.ts'

  let { question, onanswer, onroll, ondone }: QuestionProps<'roll'> = $props()

  const { prompt, hint, dice, answer, problem } = $derived(question)
  const diceText = $derived(`${dice.count}d${dice.sides}`)
  const faces = $derived(facesText(dice))
  let typed = $state('')
  let error = $state<string>()
  let sending: Promise<void> | undefined

  async function send(): Promise<void> {
    const read = readFaces(typed, dice)
    if (typeof read === 'string') return void (error = read)
    try {
      if (read.length > 0) await onanswer(read)
    } catch (failure) {
      error = failureOf(failure).message
    }
  }

  /** What is typed counts however the GM moves on, and is sent once. */
  function save(): Promise<void> {
    return (sending ??= send())
  }

  async function submit(): Promise<void> {
    if (!typed.trim() && !answer) return void (await onroll?.())
    await save()
    if (error) return
    typed = ''
    ondone?.()
  }

  saveWithDrafts(save)
</script>

<h2>{prompt}</h2>
{#if hint}<p class="soft">{hint}.</p>{/if}
<Form onsubmit={submit}>
  <div class="row" data-entry>
    {#each { length: dice.count }, n}
      <output class={['die grand', { cast: answer }]} aria-label="Die {n + 1}">
        {answer?.[n] ?? '?'}
      </output>
    {/each}
    <div class="faces">
      <TextField
        label="Real dice"
        name="answer"
        inputmode="numeric"
        hint={answer
          ? `To correct it, type the ${faces}.`
          : `Type the ${faces}, or leave it empty to roll here.`}
        {error}
        oninput={() => (error = sending = undefined)}
        bind:value={typed}
      />
    </div>
    {#if typed.trim() !== ''}
      <Button type="submit">Use this roll</Button>
    {:else if !answer}
      <Button type="submit" icon={Dices}>Roll {diceText}</Button>
    {/if}
  </div>
</Form>
{#if problem}<Notice tone="warning">{problem}</Notice>{/if}

<style>
  .row {
    flex-wrap: wrap;
    gap: var(--space-3);
  }
  .die {
    display: grid;
    place-items: center;
    width: 64px;
    height: 64px;
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-lg);
  }
  .cast {
    border: 1px solid var(--gold-fill);
    background: var(--gold-wash);
  }
  .faces {
    flex: 0 1 270px;
  }
</style>
