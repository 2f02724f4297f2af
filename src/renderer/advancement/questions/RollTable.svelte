<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import type { Answer, RollQuestion } from '../../../rules/advancement/questions.ts'
  import { attempt } from '../../backend/act.ts'
  import { saveDrafts } from '../../backend/drafts.svelte.ts'
  import Button from '../../ui/Button.svelte'
  import Table from '../../ui/Table.svelte'
  import RollRow from './RollRow.svelte'

  interface Props {
    title: string
    rolls: RollQuestion[]
    onanswer: (key: string, answer: Answer | null) => unknown
    onroll: (key: string) => unknown
    ondone: () => void
  }

  let { title, rolls, onanswer, onroll, ondone }: Props = $props()

  const open = $derived(rolls.filter(({ answer }) => !answer))
  let table = $state<HTMLElement>()
  let saving: Promise<unknown> | undefined

  function inputs(): HTMLInputElement[] {
    return [...(table?.querySelectorAll('input') ?? [])]
  }

  /** The focus moves without waiting for the core, so that the next faces land in the next row. */
  async function next(row: number, sent: Promise<unknown>): Promise<void> {
    saving = Promise.all([saving, sent])
    const below = inputs()[row + 1]
    if (below) return below.focus()
    await saving
    ondone()
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (!by) return
    event.preventDefault()
    inputs()[inputs().findIndex((input) => input === event.target) + by]?.focus()
  }

  async function rollAll(): Promise<void> {
    await saveDrafts()
    await attempt(async () => {
      for (const { key } of open) await onroll(key)
    })
    ondone()
  }
</script>

<div class="stack" style:--gap="var(--space-2)">
  <div class="row spread">
    <p class="soft">Type the faces and Enter, or just Enter to roll here.</p>
    <Button icon={Dices} style="flex: none" disabled={open.length === 0} onclick={rollAll}>
      {open.length > 0 && open.length < rolls.length ? 'Roll the rest' : 'Roll all'}
    </Button>
  </div>
  <div role="presentation" {onkeydown} bind:this={table}>
    <Table label={title}>
      {#snippet head()}
        <th>Roll for</th>
        <th class="number">Dice</th>
        <th>Faces</th>
        <th>Result</th>
        <th>Risk</th>
      {/snippet}
      {#each rolls as question, row (question.key)}
        <RollRow
          {question}
          onanswer={(faces) => onanswer(question.key, faces)}
          onroll={() => onroll(question.key)}
          onnext={(sent) => next(row, sent)}
        />
      {/each}
    </Table>
  </div>
</div>

<style>
  th + th {
    padding-inline: var(--space-2) 0;
  }
</style>
