<script lang="ts">
  import { typedWhole } from '../../../wording/typed-number.ts'
  import { saveWithDrafts } from '../../backend/drafts.svelte.ts'
  import { failureOf } from '../../backend/failure.ts'
  import { onEnter } from '../../ui/keys.ts'
  import TextField from '../../ui/TextField.svelte'
  import type { QuestionProps } from './props.ts'

  let { question, compact, onanswer, ondone }: QuestionProps<'text' | 'number'> = $props()

  const PAUSE_MS = 400
  const { kind, prompt, hint, answer, problem } = $derived(question)
  let draft = $state<string>()
  let error = $state<string>()
  let unsent: (() => unknown) | undefined
  let sending: unknown
  let pause: ReturnType<typeof setTimeout> | undefined

  function type(text: string | null | undefined): void {
    const words = (text ?? '').trim()
    // What is no whole number goes as it was typed, to be refused with the range that is wanted.
    const given = (kind === 'number' ? typedWhole(words) : undefined) ?? words
    const send = onanswer
    draft = text ?? ''
    error = undefined
    unsent = () => send(given === '' ? null : given)
    clearTimeout(pause)
    if (compact) save()
    else if (kind === 'text' || typeof given === 'number') pause = setTimeout(save, PAUSE_MS)
  }

  async function save(): Promise<void> {
    clearTimeout(pause)
    const send = unsent
    unsent = undefined
    try {
      if (send) sending = send()
      // Enter may come while the pause's save is on its way, and must wait for that too.
      await sending
    } catch (failure) {
      error = failureOf(failure).message
    }
  }

  async function finish(): Promise<void> {
    await save()
    if (!error && !unsent && !compact) draft = undefined
  }

  saveWithDrafts(finish)
</script>

{#if !compact}<h2>{prompt}</h2>{/if}
<div class={[kind, { compact }]} data-entry>
  <TextField
    label={prompt}
    hideLabel={!compact}
    {hint}
    error={error ?? problem}
    maxlength={2000}
    onkeydown={onEnter(async () => {
      await finish()
      if (!error) ondone?.()
    })}
    bind:value={() => draft ?? String(answer ?? ''), type}
  />
</div>

<style>
  .number {
    text-align: start;
    white-space: normal;
  }
  .number:not(.compact) :global(input) {
    max-width: 96px;
  }
</style>
