<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Leaf } from '../../campaign/calendar/month.ts'
  import { dayAfterKey, weeksOf } from './keys.ts'

  interface Props {
    leaf: Leaf
    selected: number
    onselect: (day: number) => void
    /** Enter, or a double click. */
    onopen?: () => void
    /** What is on a day. Without it the squares are small. */
    square?: Snippet<[number]>
  }

  let { leaf, selected, onselect, onopen, square }: Props = $props()

  let grid: HTMLElement
  /** Set when a key moves the selection, so that the focus follows once the month is drawn. */
  let following = false
  const within = $derived(selected >= leaf.first && selected <= leaf.last)

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const day = dayAfterKey(event.key, selected, leaf)
    if (day === undefined && event.key !== 'Enter') return
    event.preventDefault()
    following = day !== undefined
    if (day === undefined) onopen?.()
    else onselect(day)
  }

  $effect(() => {
    const chosen = within ? grid.querySelector<HTMLElement>(`[data-day="${selected}"]`) : null
    if (!chosen || !following) return
    following = false
    chosen.focus()
  })
</script>

<table bind:this={grid} role="grid" aria-label={leaf.title} class={{ small: !square }} {onkeydown}>
  {#if !leaf.festival}
    <thead>
      <tr>
        {#each leaf.weekdays as weekday, n (n)}
          <th scope="col" class="caps truncate" aria-label={weekday}>
            {square ? weekday : weekday.slice(0, 3)}
          </th>
        {/each}
      </tr>
    </thead>
  {/if}
  <tbody>
    {#each weeksOf(leaf) as week (week.find((day) => day !== null))}
      <tr>
        {#each week as day, n (n)}
          {#if day === null}
            <td class="blank"></td>
          {:else}
            <td
              data-day={day}
              tabindex={day === (within ? selected : leaf.first) ? 0 : -1}
              aria-selected={day === selected}
              aria-current={day === leaf.today ? 'date' : undefined}
              class={{ past: day < leaf.today, festival: leaf.festival }}
              onclick={() => onselect(day)}
              ondblclick={onopen}
            >
              <span class="visually-hidden">{leaf.dates[day - leaf.first]}</span>
              <span class="numeral" aria-hidden="true">{day - leaf.first + 1}</span>
              {@render square?.(day)}
            </td>
          {/if}
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th {
    padding: 0 var(--space-1) var(--space-1);
    text-align: left;
  }
  td {
    position: relative;
    height: clamp(60px, 10vh, 110px);
    padding: 3px;
    border: 1px solid var(--line);
    outline-offset: -2px;
    background: var(--card);
    vertical-align: top;
    cursor: pointer;
    user-select: none;
  }
  .past {
    background: color-mix(in srgb, var(--card), var(--paper) 60%);
    color: var(--ink-soft);
  }
  .festival {
    background: var(--gold-wash);
  }
  .blank {
    border-color: transparent;
    border-style: none;
    background: none;
    cursor: default;
  }
  td:not(.blank):hover {
    background: var(--wash);
  }
  [aria-selected='true'] {
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  .numeral {
    display: inline-block;
    min-width: 19px;
    padding: 0 3px;
    border-radius: 10px;
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
    line-height: 19px;
    text-align: center;
  }
  [aria-current] .numeral {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
  .small :is(td, th) {
    height: 30px;
    padding: 0;
    text-align: center;
    vertical-align: middle;
  }
</style>
