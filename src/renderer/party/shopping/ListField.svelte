<script lang="ts">
  import type { Basket } from '../../../campaign/creation/shopping.ts'
  import { figure } from '../../../wording/words.ts'
  import { completing } from '../../lines/completing.svelte.ts'
  import Completions from '../../lines/Completions.svelte'
  import ProposalGrid from '../../lines/ProposalGrid.svelte'
  import type { Confirmed, HeldLine } from '../../lines/proposals.svelte.ts'
  import UnclearLine from '../../lines/UnclearLine.svelte'
  import Field from '../../ui/Field.svelte'
  import Table from '../../ui/Table.svelte'
  import { doubtsIn, rewritten } from './doubts.svelte.ts'

  /** A list of things, one a line, with its prices beside it and its questions below. */
  interface Props {
    label: string
    name: string
    text: string
    /** The core's reading of `text`. */
    basket: Basket | undefined
    isFree?: boolean
    /** Whenever the GM changes the list. */
    onedit?: () => void
  }

  let { label, name, text = $bindable(), basket, isFree, onedit }: Props = $props()

  const id = $props.id()
  let field = $state<HTMLTextAreaElement>()
  let grid = $state<ProposalGrid>()
  let isAtEnd = $state(false)

  const lines = $derived(text.trim() ? (basket?.lines ?? []) : [])
  const things = $derived(lines.flatMap((line) => (line.sure ? line.meaning : [])))
  const lastLine = $derived(text.slice(text.lastIndexOf('\n') + 1))
  const known = completing(
    () => 'purchase',
    () => (isAtEnd && !lines.at(-1)?.sure ? lastLine : ''),
  )
  const doubts = doubtsIn(
    () => text,
    // A line that may yet be completed is not asked about.
    () => (known.lines.length > 0 ? lines.slice(0, -1) : lines),
  )
  const proposed = $derived(doubts.held.filter(({ proposal }) => proposal))

  function write(list: string): void {
    text = list
    onedit?.()
    field?.focus()
  }

  const complete = (line: string): void =>
    write(`${text.slice(0, text.length - lastLine.length)}${line}\n`)

  function answer(held: HeldLine[], confirmed: Confirmed = { text: '' }): void {
    write(rewritten(lines, held, confirmed))
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey, isComposing } = event
    if (isComposing) return
    if (key === 'Enter' && (ctrlKey || metaKey)) field?.form?.requestSubmit()
    else if (key === 'Enter' && known.chosen) complete(known.chosen)
    else if (key === 'Tab' && !shiftKey && proposed.length > 0) grid?.focus()
    else return key === 'ArrowUp' && !known.chosen ? undefined : known.onkeydown(event)
    event.preventDefault()
  }

  function followCaret(): void {
    isAtEnd = field === document.activeElement && field?.selectionStart === field?.value.length
  }
</script>

<div class="list">
  <div>
    <Field {label} {name}>
      {#snippet children(control)}
        <textarea
          {...control}
          {...known.aria(id)}
          placeholder="One thing a line, such as 6 torches"
          spellcheck="false"
          oninput={() => (followCaret(), onedit?.())}
          onkeyup={followCaret}
          onclick={followCaret}
          onblur={() => (isAtEnd = false)}
          {onkeydown}
          bind:value={text}
          bind:this={field}></textarea>
      {/snippet}
    </Field>
    <Completions {id} {known} onchoose={complete} />
  </div>
  {#if basket && things.length > 0 && !isFree}
    {const { total, purse, left } = $derived(basket)}
    <div class="bill">
      <Table label="Prices">
        {#each things as { text, price, bundle }, n (n)}
          <tr>
            <td>
              {text}
              {#if bundle}<span class="soft small">· in bundles of {figure(bundle)}</span>{/if}
            </td>
            <td class="number">{price}</td>
          </tr>
        {/each}
        <tr>
          <th scope="row">Total</th>
          <th class="number">{total.text}</th>
        </tr>
        <tr class={left.value < 0 ? 'danger' : 'soft'}>
          <td>{left.value < 0 ? 'More than their' : 'Left of their'} {purse.text}</td>
          <td class="number">{left.text}</td>
        </tr>
      </Table>
    </div>
  {/if}
</div>
{#if proposed.length > 0}
  <ProposalGrid
    place={{ kind: 'purchase' }}
    lines={proposed}
    {field}
    armed={false}
    onconfirm={(confirmed, held) => answer(held, confirmed)}
    ondiscard={answer}
    bind:this={grid}
  />
{/if}
{#each doubts.held.filter(({ proposal }) => !proposal) as held (held)}
  <UnclearLine doubt={held} onanswer={(line) => answer([held], { text: line })}>
    <strong>{held.line}</strong>
  </UnclearLine>
{/each}

<style>
  .list {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-3);
  }
  .list > * {
    flex: 1 1 200px;
    min-width: 0;
  }
  textarea {
    min-height: 3lh;
    field-sizing: content;
    outline-offset: -1px;
    resize: none;
  }
  .bill {
    padding-top: 22px;
  }
  .bill :is(td, th) {
    height: 24px;
  }
</style>
