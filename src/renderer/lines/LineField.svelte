<script lang="ts">
  import CornerDownLeft from '@lucide/svelte/icons/corner-down-left'
  import { flushSync, type Snippet } from 'svelte'
  import type { HTMLInputAttributes } from 'svelte/elements'
  import Kbd from '../ui/Kbd.svelte'
  import { completing } from './completing.svelte.ts'
  import Completions from './Completions.svelte'
  import { typing, type HeldLine } from './proposals.svelte.ts'
  import { readingText, type Destination, type LineKind } from './readings.ts'
  import UnclearLine from './UnclearLine.svelte'

  interface Props extends HTMLInputAttributes {
    kind: LineKind
    into: Destination
    text: string
    /** The line's proposal, once the GM has changed it. */
    edited?: HeldLine | null
    field?: HTMLInputElement
    /** The shortcut that leads here, shown while it is empty. */
    keys?: string
    /** On Enter, or with the reading that the GM chose. */
    onenter: (line: string) => unknown
    /** The grid of proposals, given that of the line being typed if it has one. */
    proposals: Snippet<[HeldLine | undefined]>
    /** Once that is drawn, so that Enter and Tab can reach it. */
    grid: { accept(): unknown; focus(): void } | undefined
  }

  let {
    kind,
    into,
    text = $bindable(),
    edited,
    field = $bindable(),
    keys,
    onenter,
    proposals,
    grid,
    ...rest
  }: Props = $props()

  const id = $props.id()
  const typed = typing(
    () => ({ kind, into }),
    () => text,
    () => edited,
  )
  const { reading, doubt } = $derived(typed)
  const rolls = $derived(reading?.sure && reading.dice && !kind.startsWith('planned'))
  const known = completing(
    () => kind,
    () => text,
  )

  function onkeydown(event: KeyboardEvent): void {
    const { key, shiftKey, ctrlKey, metaKey } = event
    if (event.isComposing) return
    if (key === 'Tab' && !shiftKey && reading?.sure !== true) {
      // The proposal has to be drawn now, for the focus to go to it.
      flushSync(typed.pause)
      grid?.focus()
      if (document.activeElement !== field) event.preventDefault()
    }
    if (key === 'Enter') {
      if (text.trim()) onenter(known.chosen ?? text)
      else if (!ctrlKey && !metaKey) grid?.accept()
    }
    known.onkeydown(event)
  }

  function answer(line: string): void {
    field?.focus()
    onenter(line)
  }
</script>

<div class="line row">
  <input
    {...rest}
    autocomplete="off"
    spellcheck="false"
    aria-describedby={rolls ? `${id} ${id}-dice` : id}
    {...known.aria(`${id}-known`)}
    {onkeydown}
    bind:this={field}
    bind:value={text}
  />
  <span {id} class="reading row soft">
    {#if reading}
      <span class="truncate">{readingText(reading)}</span>
      {#if reading.sure}<CornerDownLeft />{/if}
    {:else if keys && !text}
      <Kbd {keys} />
    {/if}
  </span>
</div>
<Completions id="{id}-known" {known} onchoose={answer} />
{#if rolls}
  <p id="{id}-dice" class="dice soft small">
    Enter rolls. For real dice, put their total after them, as in 2d6=7.
  </p>
{/if}
{#if doubt && !doubt.proposal}<UnclearLine {doubt} onanswer={answer} />{/if}
{@render proposals(doubt?.proposal && doubt)}

<style>
  .line {
    padding-right: var(--space-2);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius);
  }
  .line:focus-within {
    outline: 2px solid var(--focus);
    outline-offset: -1px;
  }
  input {
    flex: 1;
    padding-left: 7px;
    border: 0;
    outline: none;
    background: none;
    text-overflow: ellipsis;
    scroll-margin-block: 96px 180px;
  }
  .dice {
    padding-inline: var(--space-2);
  }
  .reading {
    max-width: 55%;
    font-variant-numeric: tabular-nums;
  }
</style>
