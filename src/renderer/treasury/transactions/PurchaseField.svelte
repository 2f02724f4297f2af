<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements'
  import { completing } from '../../lines/completing.svelte.ts'
  import Completions from '../../lines/Completions.svelte'
  import { typing, written, type HeldLine, type Place } from '../../lines/proposals.svelte.ts'
  import ProposedLine from '../../lines/ProposedLine.svelte'
  import { rolled } from '../../lines/rolled.svelte.ts'
  import TextField from '../../ui/TextField.svelte'

  interface Props extends Pick<HTMLInputAttributes, 'placeholder'> {
    label: string
    /** The line to buy: as typed or, once a proposal is on show, as its fields have it. */
    line: string
    text: string
    /** Its proposal, once the GM has changed it. */
    edited: HeldLine | null
  }

  let { line = $bindable(), text = $bindable(), edited = $bindable(), ...rest }: Props = $props()

  const place: Place = { kind: 'purchase' }
  const typed = typing(
    () => place,
    () => text,
    () => edited,
  )
  const writing = written(place, () => typed.doubt?.proposal?.rows)
  const [only, another] = $derived((typed.doubt && writing.value) ?? [])
  const dice = rolled('purchase.roll', () =>
    only && 'line' in only && !another ? only.line : text,
  )

  const id = $props.id()
  const known = completing(
    () => place.kind,
    () => text,
  )

  $effect(() => {
    line = dice.text
  })

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !known.chosen) return known.onkeydown(event)
    event.preventDefault()
    text = known.chosen
  }
</script>

<TextField
  {...rest}
  name="what"
  hint={dice.hint}
  {...known.aria(id)}
  {onkeydown}
  bind:value={text}
/>
<Completions {id} {known} onchoose={(whole) => (text = whole)} />
{#if typed.doubt?.proposal}<ProposedLine
    {place}
    held={typed.doubt}
    onedit={() => (edited = typed.doubt ?? null)}
  />{/if}
