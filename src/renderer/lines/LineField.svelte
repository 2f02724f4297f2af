<script lang="ts">
  import CornerDownLeft from '@lucide/svelte/icons/corner-down-left'
  import type { HTMLInputAttributes } from 'svelte/elements'
  import { live } from '../backend/live.svelte.ts'
  import Kbd from '../ui/Kbd.svelte'
  import Completions from './Completions.svelte'
  import { readingText, type Destination, type LineKind } from './readings.ts'
  import UnclearLine from './UnclearLine.svelte'

  interface Props extends HTMLInputAttributes {
    kind: LineKind
    into: Destination
    text: string
    field?: HTMLInputElement
    /** The shortcut that leads here, shown while it is empty. */
    keys?: string
    /** On Enter, or with the reading that the GM chose. */
    onenter: (line: string) => unknown
  }

  let {
    kind,
    into,
    text = $bindable(),
    field = $bindable(),
    keys,
    onenter,
    ...rest
  }: Props = $props()

  /** A half-typed line is often unclear, so its question waits for a pause in typing. */
  const PAUSE_MS = 450

  const id = $props.id()
  // svelte-ignore state_referenced_locally
  const readings = live(`${kind}.read`, () => (text.trim() ? { ...into, text } : undefined))
  const reading = $derived(readings.value?.[0])
  const current = $derived(!readings.loading || reading?.line === text.trim())
  const known = live('bestiary.complete', () =>
    /foes/i.test(kind) && text.trim() ? { text } : undefined,
  )
  const completions = $derived(known.value?.filter((line) => line !== text) ?? [])
  let chosen = $state<string>()
  let pausedAt = $state(text)

  $effect(() => {
    const typed = text
    chosen = undefined
    const pause = setTimeout(() => (pausedAt = typed), PAUSE_MS)
    return () => clearTimeout(pause)
  })

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Tab') pausedAt = text
    if (event.isComposing) return
    if (event.key === 'Enter' && text.trim()) onenter(chosen ?? text)
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (!step || completions.length === 0) return
    event.preventDefault()
    const choices = [undefined, ...completions]
    chosen = choices.at((choices.indexOf(chosen) + step) % choices.length)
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
    aria-describedby={id}
    aria-controls={completions.length > 0 ? `${id}-known` : undefined}
    aria-activedescendant={chosen && `${id}-known-${completions.indexOf(chosen)}`}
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
{#if completions.length > 0}
  <Completions id="{id}-known" lines={completions} {chosen} onchoose={answer} />
{/if}
{#if reading && !reading.sure && pausedAt === text && current}
  <UnclearLine line={text} doubt={reading} onanswer={answer} />
{/if}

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
    scroll-margin-block: 96px;
  }
  .reading {
    max-width: 55%;
    font-variant-numeric: tabular-nums;
  }
</style>
