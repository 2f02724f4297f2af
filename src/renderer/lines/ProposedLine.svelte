<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import X from '@lucide/svelte/icons/x'
  import IconButton from '../ui/IconButton.svelte'
  import { COLUMNS } from './columns.ts'
  import ProposalFields from './ProposalFields.svelte'
  import { written, type HeldLine, type Place } from './proposals.svelte.ts'
  import { meaningText } from './readings.ts'

  /** A line as it was typed, with its question and our best reading of it as fields. */
  interface Props {
    place: Place
    held: HeldLine
    /** The id of the list of takers. */
    takers?: string
    onedit?: () => void
    onenter?: () => void
    ondiscard?: () => void
  }

  let { place, held, takers, onedit, onenter, ondiscard }: Props = $props()

  const id = $props.id()
  const { line, question, proposal, meaning } = $derived(held)
  // svelte-ignore state_referenced_locally
  const writing = written(place, () => proposal?.rows)
  const results = $derived(writing.value ?? [])
  const wrong = $derived(results.map((result) => ('field' in result ? result : undefined)))
  const problem = $derived(wrong.find(Boolean)?.problem)
  /** A count that is still empty is what the question asks for. */
  const isAsked = $derived(
    wrong.find(Boolean)?.field === 'count' && proposal?.rows.some(({ count }) => count === ''),
  )
  const total = $derived(
    results.flatMap((result) => ('line' in result ? meaningText(result.meaning) : [])).join('\n'),
  )
  let group = $state<HTMLElement>()

  /** Goes to a field such as "0.count", or else to the first that is marked. */
  export function focus(at?: string): void {
    const field =
      group?.querySelector<HTMLElement>(at ? `[data-at="${at}"]` : '[data-marked]') ??
      group?.querySelector<HTMLElement>('[data-at]')
    field?.focus()
    if (field instanceof HTMLInputElement) field.select()
  }

  function dropRow(index: number): void {
    if (!proposal) return
    proposal.rows.splice(index, 1)
    proposal.doubtful = proposal.doubtful
      .filter(({ row }) => row !== index)
      .map(({ row, field }) => ({ row: row > index ? row - 1 : row, field }))
    onedit?.()
    focus('0.name')
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, target, isComposing, ctrlKey, metaKey } = event
    if (key !== 'Enter' || isComposing || ctrlKey || metaKey || !onenter) return
    if (target instanceof HTMLButtonElement) return
    event.preventDefault()
    onenter()
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div
  class={['line', { proposal }]}
  role="group"
  aria-label="{proposal ? 'To confirm' : 'Ready'}: {line}"
  {onkeydown}
  bind:this={group}
>
  <div class="head row">
    {#if !proposal}<span class="good row"><Check /></span>{/if}
    <span class="typed">{line}</span>
    <span class="total soft">{meaning ?? (problem ? '' : total)}</span>
  </div>
  {#if proposal}
    <p {id} class="small" role="status">
      {question}
      {#if problem && problem !== question && !isAsked}<strong class="danger">
          {problem}
        </strong>{/if}
    </p>
    {#each proposal.rows as row, index (row)}
      <div class="find row">
        <ProposalFields
          columns={COLUMNS[place.kind]}
          {row}
          {index}
          doubtful={proposal.doubtful.flatMap((doubt) => (doubt.row === index ? doubt.field : []))}
          wrong={wrong[index]?.field}
          question={id}
          {takers}
          onedit={(field, value) => {
            row[field] = value
            onedit?.()
          }}
        />
        {#if proposal.rows.length > 1}
          <IconButton icon={X} label="Discard row {index + 1}" onclick={() => dropRow(index)} />
        {/if}
      </div>
    {/each}
  {/if}
  {#if ondiscard}
    <div class="discard"><IconButton icon={X} label="Discard this line" onclick={ondiscard} /></div>
  {/if}
</div>

<style>
  .line {
    position: relative;
    padding: 5px var(--space-2);
    overflow-wrap: anywhere;
    /* A long pasted list is laid out only as it comes into view. */
    content-visibility: auto;
    contain-intrinsic-height: auto 60px;
  }
  .proposal {
    padding-bottom: var(--space-2);
    border-radius: var(--radius);
    background: var(--gold-wash);
  }
  .line:has(.discard) .head {
    padding-right: 22px;
  }
  .head {
    align-items: start;
  }
  .good {
    height: 1lh;
  }
  .typed {
    flex: 1;
  }
  .proposal .typed {
    font-weight: 600;
  }
  .total {
    max-width: 55%;
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: pre-line;
  }
  .find {
    align-items: end;
    gap: var(--space-1);
    margin-top: var(--space-1);
  }
  .find + .find {
    margin-top: var(--space-2);
    padding-top: var(--space-1);
    border-top: 1px dotted var(--line-strong);
  }
  .discard {
    position: absolute;
    inset: 1px 1px auto auto;
  }
</style>
