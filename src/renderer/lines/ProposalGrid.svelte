<script lang="ts">
  import { figure } from '../../wording/words.ts'
  import { attempt } from '../backend/act.ts'
  import { live } from '../backend/live.svelte.ts'
  import Button from '../ui/Button.svelte'
  import Kbd from '../ui/Kbd.svelte'
  import {
    confirm,
    withSureNeighbours,
    type Confirmed,
    type HeldLine,
    type Place,
  } from './proposals.svelte.ts'
  import ProposedLine from './ProposedLine.svelte'

  /** The grid of lines that wait to be confirmed. */
  interface Props {
    place: Place
    lines: HeldLine[]
    /** The line's own field, to which the focus returns. */
    field: HTMLElement | undefined
    /** Whether Enter in that field confirms them. Otherwise a line is still being typed there. */
    armed: boolean
    onconfirm: (confirmed: Confirmed, lines: HeldLine[]) => unknown
    onedit?: (held: HeldLine) => void
    ondiscard?: (lines: HeldLine[]) => void
  }

  let { place, lines, field, armed, onconfirm, onedit, ondiscard }: Props = $props()

  const id = $props.id()
  const holders = live('treasury.holders', () => (/loot/i.test(place.kind) ? {} : undefined))
  const doubts = $derived(lines.filter(({ proposal }) => proposal))
  const drawn = new WeakMap<HeldLine, ProposedLine>()
  let busy = false

  export function focus(): void {
    if (doubts[0]) drawn.get(doubts[0])?.focus()
  }

  export async function accept(some = lines): Promise<void> {
    if (busy) return
    busy = true
    const from = document.activeElement
    const next = lines.slice(lines.findLastIndex((held) => some.includes(held)) + 1)
    const result = await attempt(() => confirm(place, some))
    busy = false
    if (!result) return
    const { ready, stuck, ...confirmed } = result.value
    // The GM may have gone on to something else meanwhile.
    const stayed = document.activeElement === from
    const going = stuck?.held ?? next.find(({ proposal }) => proposal)
    if (stayed && going) drawn.get(going)?.focus(stuck?.at)
    else if (stayed) field?.focus()
    if (ready.length > 0) onconfirm(confirmed, ready)
  }

  function discard(some: HeldLine[]): void {
    field?.focus({ preventScroll: true })
    ondiscard?.(some)
  }
</script>

{#snippet bar()}
  <div class="bar row">
    <span class="soft small">
      {#if lines.length > 1}{figure(doubts.length)} of {figure(lines.length)} to check.{/if}
      {#if doubts.length > 0}Tab goes to the marked field{armed
          ? ''
          : ', and Enter there accepts'}.{/if}
    </span>
    {#if ondiscard && lines.length > 1}
      <Button small variant="quiet" onclick={() => discard(lines)}>Discard all</Button>
    {/if}
    <Button small variant="primary" onclick={() => accept()}>
      {lines.length > 1 ? 'Accept all' : 'Accept'}
      {#if armed}<span aria-hidden="true"><Kbd keys="↵" /></span>{/if}
    </Button>
  </div>
{/snippet}

<div class="grid stack">
  <!-- The end of a list may be far off the screen. -->
  {#if lines.length > 1}{@render bar()}{/if}
  {#each lines as held (held)}
    <ProposedLine
      {place}
      {held}
      takers={id}
      onedit={() => onedit?.(held)}
      onenter={() => accept(withSureNeighbours(lines, held))}
      ondiscard={ondiscard && (() => discard([held]))}
      bind:this={() => drawn.get(held), (line) => line && drawn.set(held, line)}
    />
  {/each}
  {#if lines.length === 1}{@render bar()}{/if}
  <datalist {id}>
    {#each holders.value ?? [] as { id, name } (id)}<option value={name}></option>{/each}
  </datalist>
</div>

<style>
  .grid {
    gap: var(--space-1);
  }
  .bar {
    padding: 0 0 0 var(--space-2);
  }
  .bar > .soft {
    flex: 1;
  }
</style>
