<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { saveWithDrafts } from '../backend/drafts.svelte.ts'
  import IconButton from '../ui/IconButton.svelte'
  import InlineText from '../ui/InlineText.svelte'
  import type { HeldLine, LineEntry } from './line-entry.svelte.ts'
  import LineField from './LineField.svelte'
  import UnclearLine from './UnclearLine.svelte'

  interface Props {
    entry: LineEntry
    label: string
    placeholder: string
    keys?: string
  }

  let { entry, label, placeholder, keys }: Props = $props()

  async function add(text: string): Promise<void> {
    await entry.enter(text)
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
    entry.release(held)
    // If the fix was committed by clicking elsewhere, the focus is not taken back.
    if (document.activeElement !== document.body) entry.field?.focus()
    if (line) add(line)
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
/>
{#each entry.held as held (held)}
  <UnclearLine line={held.line} doubt={held} onanswer={(line) => answer(held, line)}>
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
