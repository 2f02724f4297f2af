<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { saveWithDrafts } from '../backend/drafts.svelte.ts'
  import IconButton from '../ui/IconButton.svelte'
  import InlineText from '../ui/InlineText.svelte'
  import type { LineEntry } from './line-entry.svelte.ts'
  import LineField from './LineField.svelte'
  import ProposalGrid from './ProposalGrid.svelte'
  import { isProposed, type HeldLine } from './proposals.svelte.ts'
  import UnclearLine from './UnclearLine.svelte'

  interface Props {
    entry: LineEntry
    label: string
    placeholder: string
    keys?: string
  }

  let { entry, label, placeholder, keys }: Props = $props()

  let grid = $state<ProposalGrid>()

  async function add(text: string, typed?: string[]): Promise<void> {
    await entry.enter({ text, typed })
    if (document.activeElement === entry.field) entry.field?.scrollIntoView({ block: 'nearest' })
  }

  function onenter(line: string): void {
    entry.text = ''
    add(line)
  }

  function onpaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text/plain').trim() ?? ''
    if (!/[\r\n]/.test(pasted)) return
    event.preventDefault()
    add(pasted)
  }

  function answer(held: HeldLine, line: string): void {
    if (!entry.held.includes(held)) return
    entry.release([held])
    // If the fix was committed by clicking elsewhere, the focus is not taken back.
    if (document.activeElement !== document.body) entry.field?.focus()
    if (line) add(line)
  }

  /** The line in the field is held once its proposal is changed, so that the change is kept. */
  function onedit(held: HeldLine): void {
    const isHeld = entry.held.includes(held)
    entry.held = isHeld ? entry.held : [held, ...entry.held]
    if (!isHeld) entry.text = ''
  }

  function release(lines: HeldLine[], typing: HeldLine | undefined): void {
    if (typing && lines.includes(typing)) entry.text = ''
    entry.release(lines)
  }

  saveWithDrafts(() => entry.flush())
</script>

<LineField
  kind={entry.kind}
  into={entry.into}
  aria-label={label}
  {placeholder}
  {keys}
  {onenter}
  {onpaste}
  bind:text={entry.text}
  bind:field={entry.field}
  {grid}
>
  {#snippet proposals(typing)}
    {const lines = $derived([...(typing ? [typing] : []), ...entry.held.filter(isProposed)])}
    {#if lines.length > 0}
      <ProposalGrid
        place={entry}
        {lines}
        field={entry.field}
        armed={!entry.text.trim()}
        onconfirm={({ text, typed }, ready) => {
          release(ready, typing)
          add(text, typed)
        }}
        {onedit}
        ondiscard={(some) => release(some, typing)}
        bind:this={grid}
      />
    {/if}
  {/snippet}
</LineField>
{#each entry.held.filter((held) => !isProposed(held)) as held (held)}
  <UnclearLine doubt={held} onanswer={(line) => answer(held, line)}>
    <strong class="held">
      <InlineText label="Unclear line" value={held.line} oncommit={(line) => answer(held, line)} />
    </strong>
    {#snippet aside()}
      <IconButton icon={X} label="Discard this line" onclick={() => answer(held, '')} />
    {/snippet}
  </UnclearLine>
{/each}

<style>
  .held {
    display: block;
  }
</style>
