<script lang="ts">
  import { tick, type Snippet } from 'svelte'
  import type { Answer } from '../../rules/advancement/questions.ts'
  import { call } from '../backend/call.svelte.ts'
  import { saveDrafts } from '../backend/drafts.svelte.ts'
  import SheetPreview from '../characters/sheet/SheetPreview.svelte'
  import Button from '../ui/Button.svelte'
  import Kbd from '../ui/Kbd.svelte'
  import Page from '../ui/Page.svelte'
  import SelectField from '../ui/SelectField.svelte'
  import Question from './questions/Question.svelte'
  import RollTable from './questions/RollTable.svelte'
  import Review from './Review.svelte'
  import StepList from './StepList.svelte'
  import StepNotes from './StepNotes.svelte'
  import {
    firstStep,
    passedOver,
    rollsOf,
    stepAfter,
    stepBefore,
    type Draft,
    type Step,
  } from './steps.ts'

  interface Props {
    id: number
    /** The level's event, when a past level is reopened. */
    eventId?: number
    draft: Draft
    eyebrow: Snippet
    actions: Snippet
    ontake: (afterSession: number) => unknown
  }

  let { id: characterId, eventId, draft, eyebrow, actions, ontake }: Props = $props()

  // svelte-ignore state_referenced_locally
  let stepId = $state(firstStep(draft)?.id)
  const step = $derived(draft.pages.find((page) => page.id === stepId))
  const previous = $derived(stepBefore(draft, step))
  const onward = $derived.by(() => {
    if (step) return 'Continue'
    if (!draft.complete) return 'Answer what is left'
    return eventId ? 'Apply the change' : `Take level ${draft.level}`
  })
  let chosenSession = $state<number>()
  const afterSession = $derived(chosenSession ?? draft.usualSession)
  let hasTypedFaces = $state(false)
  let asked = $state<HTMLElement>()
  let controls = $state<HTMLElement>()

  /** Each question's component marks the control to focus with `data-entry`. */
  async function focusNext(): Promise<void> {
    await tick()
    const questions = step?.questions ?? []
    const open = questions.find(({ problem, answer }) => problem || answer === undefined)
    const key = CSS.escape((open ?? questions[0])?.key ?? '')
    const entries = asked?.querySelectorAll<HTMLElement>(`[data-question="${key}"] [data-entry]`)
    const entry = [...(entries ?? [])].at(-1)
    const control =
      entry?.querySelector<HTMLElement>('input:checked') ??
      entry?.querySelector<HTMLElement>('input, [data-awaited]')
    if (control) control.focus()
    else focusOnward()
  }

  function focusOnward(): void {
    controls?.querySelector<HTMLElement>('button:last-child')?.focus()
  }

  function show(shown: Step | undefined): void {
    stepId = shown?.id
    hasTypedFaces = false
    focusNext()
  }

  /** What is typed in a step counts, so it is saved first, and a fault in it holds the GM there. */
  async function proceed(): Promise<void> {
    await saveDrafts()
    const fault = asked?.querySelector<HTMLElement>('[aria-invalid=true]')
    if (fault) fault.focus()
    else advance()
  }

  function advance(): void {
    if (step?.done) show(stepAfter(draft, step))
    else if (step) focusNext()
    else if (draft.complete) ontake(afterSession)
    else show(draft.pages.find((page) => !page.done))
  }

  async function answer(key: string, answer: Answer | null, overrule?: string): Promise<void> {
    const had = step?.questions.length ?? 0
    await call('levels.answer', { characterId, eventId, key, answer, overrule })
    // An answer may bring a further question, below the fold.
    asked?.children[had]?.scrollIntoView({ block: 'nearest' })
  }

  async function answerNext(place: number, given: Answer): Promise<void> {
    const next = step?.questions[place + 1]
    if (next) await answer(next.key, given)
  }

  async function roll(key: string): Promise<void> {
    await call('levels.roll', { characterId, eventId, key })
  }

  /** Does not advance after a roll, so that the players can see the result. */
  function linger(): void {
    if (step?.done) focusOnward()
    else focusNext()
  }
</script>

<Page
  title={eventId
    ? `${draft.name}’s level ${draft.level}`
    : `${draft.name} reaches level ${draft.level}`}
  {eyebrow}
  {actions}
  panelLabel="Before and after"
>
  <StepList steps={draft.pages} current={step} onshow={show} />
  {#if step}
    {const rolls = $derived(rollsOf(step))}
    <StepNotes {step} passed={passedOver(draft, step)} />
    <div
      class="stack"
      style:--gap="var(--space-5)"
      oninput={() => (hasTypedFaces = step.questions.some(({ kind }) => kind === 'roll'))}
      bind:this={asked}
    >
      {#if rolls}
        <RollTable title={step.title} {rolls} onanswer={answer} onroll={roll} ondone={linger} />
      {:else}
        {#each step.questions as question, place (question.key)}
          <Question
            {question}
            {characterId}
            {eventId}
            onanswer={(given, overrule) => answer(question.key, given, overrule)}
            onanswernext={(given) => answerNext(place, given)}
            onroll={() => roll(question.key).then(linger)}
            ondone={advance}
          />
        {/each}
      {/if}
    </div>
    <!-- A table of rolls and a list of wares show their own gains. -->
    {#if !rolls && !step.questions.some(({ kind }) => kind === 'purchase')}
      <ul class="stack prose good" aria-live="polite" style:--gap="0">
        {#each step.gains as gain, n (n)}<li>{gain}</li>{/each}
      </ul>
    {/if}
  {:else}
    <Review steps={draft.pages} onshow={show} />
    {#if draft.occasions.length > 1}
      <div class="columns">
        <SelectField
          label="When it was taken"
          options={draft.occasions.map(({ chapter, text }) => ({ value: chapter, label: text }))}
          bind:value={() => afterSession, (chosen) => (chosenSession = chosen)}
        />
      </div>
    {/if}
  {/if}

  {#snippet panel()}<SheetPreview sheet={draft.after} before={draft.before} />{/snippet}
  {#snippet panelFooter()}
    <p class="small soft">
      <Kbd keys="Enter" /> chooses and moves on. Nothing is lost if you leave.
    </p>
    <div class="row" bind:this={controls} {@attach () => void focusNext()}>
      <Button disabled={!previous} onclick={() => show(previous)}>Back</Button>
      <Button
        variant="primary"
        style="flex: 1"
        disabled={step && !step.done && !hasTypedFaces}
        onclick={proceed}
      >
        {onward}
      </Button>
    </div>
  {/snippet}
</Page>
