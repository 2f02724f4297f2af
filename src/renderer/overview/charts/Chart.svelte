<script lang="ts">
  import TableIcon from '@lucide/svelte/icons/table-2'
  import type { Snippet } from 'svelte'
  import type { SessionRef } from '../../../campaign/records/sessions.ts'
  import { sessionName } from '../../../wording/sessions.ts'
  import { sessionHref } from '../../links/sessions.ts'
  import Card from '../../ui/Card.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import Table from '../../ui/Table.svelte'
  import { plot, type Plot, type Series } from './plot.ts'

  interface Props extends Pick<Plot, 'series' | 'shape'> {
    title: string
    sessions: SessionRef[]
    height: number
    children?: Snippet
  }

  let { title, sessions, series, shape, height, children }: Props = $props()

  let pointed = $state<number>()
  let tabled = $state(false)

  const numbers = $derived(sessions.map(({ number }) => number))
  const last = $derived(sessions.length - 1)
  const index = $derived(Math.min(pointed ?? last, last))
  const summary = $derived(
    `${title}, from session ${numbers[0]} to ${numbers[last]}. ${series.map(course).join(' ')}`,
  )

  function course({ label, values, text }: Series): string {
    const known = (value: number | null): boolean => value !== null
    return `${label}: ${text(values.findIndex(known))} to ${text(values.findLastIndex(known))}.`
  }
</script>

<Card>
  <div class="row">
    <h3>{title}</h3>
    <span class="soft small number">Session {numbers[index]}</span>
    <IconButton icon={TableIcon} label="{title} as a table" onclick={() => (tabled = true)} />
  </div>
  <div
    class="plot"
    role="img"
    aria-label={summary}
    style:height="{height}px"
    {@attach plot({ numbers, series, shape, onpoint: (place) => (pointed = place) })}
  ></div>
  <ul class="key row wrap small">
    {#each series as { label, token, text }, n (n)}
      <li class="row">
        <i style:background="var({token})"></i>
        <span class="truncate">{label}</span>
        <strong class="number">{text(index)}</strong>
      </li>
    {/each}
  </ul>
  {@render children?.()}
</Card>

{#if tabled}
  <Dialog {title} width={360 + 80 * series.length} onclose={() => (tabled = false)}>
    <Table label={title}>
      {#snippet head()}
        <th>Session</th>
        {#each series as { label }, n (n)}<th class="number">{label}</th>{/each}
      {/snippet}
      {#each [...sessions.entries()].reverse() as [place, session] (session.id)}
        <tr>
          <td><a href={sessionHref(session)}>{sessionName(session)}</a></td>
          {#each series as { text }, n (n)}<td class="number">{text(place)}</td>{/each}
        </tr>
      {/each}
    </Table>
  </Dialog>
{/if}

<style>
  h3 {
    flex: 1;
  }
  .plot {
    overflow: hidden;
  }
  .plot :global(.u-cursor-x) {
    border-color: var(--line-strong);
  }
  .key {
    gap: 2px var(--space-4);
  }
  li {
    gap: 6px;
    min-width: 0;
  }
  i {
    flex: none;
    width: 9px;
    height: 9px;
    border-radius: 50%;
  }
</style>
