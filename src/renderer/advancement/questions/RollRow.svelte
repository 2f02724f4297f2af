<script lang="ts">
  import { attempt } from '../../backend/act.ts'
  import { saveWithDrafts } from '../../backend/drafts.svelte.ts'
  import { failureOf } from '../../backend/failure.ts'
  import { onEnter } from '../../ui/keys.ts'
  import { readFaces } from './faces.ts'
  import type { QuestionProps } from './props.ts'

  interface Props extends QuestionProps<'roll'> {
    /** Enter was pressed, and this resolves once the roll is in or refused. */
    onnext: (saving: Promise<unknown>) => void
  }

  let { question, onanswer, onroll, onnext }: Props = $props()

  const id = $props.id()
  const { key, prompt, hint, dice, answer, outcome, problem } = $derived(question)
  let draft = $state<string>()
  let error = $state<string>()
  let sending: Promise<void> | undefined
  const fault = $derived(error ?? problem)

  async function send(typed: string): Promise<void> {
    const read = readFaces(typed, dice)
    if (typeof read === 'string') return void (error = read)
    try {
      if (read.length > 0) await onanswer(read)
      if (draft === typed) draft = undefined
    } catch (failure) {
      error = failureOf(failure).message
    }
  }

  async function save(): Promise<void> {
    if (draft !== undefined) await (sending ??= send(draft))
  }

  function type(text: string): void {
    draft = text
    error = sending = undefined
  }

  function enter(): void {
    const blank = !draft?.trim() && !answer
    if (blank) draft = undefined
    onnext(blank ? attempt(() => onroll?.()) : save())
  }

  saveWithDrafts(save)
</script>

<tr data-question={key}>
  <th scope="row"><label for={id}>{prompt}</label></th>
  <td class="number">{dice.count}d{dice.sides}</td>
  <td data-entry>
    <input
      {id}
      autocomplete="off"
      inputmode="numeric"
      aria-invalid={fault ? 'true' : undefined}
      aria-describedby="{id}-hint {id}-outcome"
      onfocus={(event) => event.currentTarget.select()}
      onkeydown={onEnter(enter)}
      bind:value={() => draft ?? answer?.join(' ') ?? '', type}
    />
  </td>
  <td id="{id}-outcome" class="outcome">
    {#if fault}<span class="small danger" role="alert">{fault}</span>
    {:else if outcome}<strong class={outcome.grim ? 'danger' : 'good'}>{outcome.text}</strong>{/if}
  </td>
  <td id="{id}-hint" class="small soft">{hint}</td>
</tr>

<style>
  tr > * {
    height: 29px;
    padding-right: 0;
  }
  td {
    padding-left: var(--space-2);
  }
  th {
    white-space: nowrap;
  }
  input {
    width: 62px;
    min-height: 24px;
    padding: 0 var(--space-1);
    font-variant-numeric: tabular-nums;
  }
  .outcome {
    width: 21%;
  }
</style>
