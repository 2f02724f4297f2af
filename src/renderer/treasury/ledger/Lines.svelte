<script lang="ts">
  import type { Snippet } from 'svelte'
  import { sessionName } from '../../../wording/sessions.ts'
  import { live } from '../../backend/live.svelte.ts'
  import { sessionHref } from '../../links/sessions.ts'
  import Loaded from '../../ui/Loaded.svelte'
  import Pager from '../../ui/Pager.svelte'
  import Table from '../../ui/Table.svelte'
  import type { Entry, LedgerFilter } from '../types.ts'
  import Line from './Line.svelte'

  interface Props {
    filter: LedgerFilter
    /** Without these, the lines are only to be read. */
    oncorrect?: (entry: Entry) => void
    ondelete?: (entry: Entry) => void
    empty: Snippet
  }

  let { filter, oncorrect, ondelete, empty }: Props = $props()

  const PAGE = 30

  /** The cursor of each page visited. Another filter starts again from the newest. */
  let turned = $derived<LedgerFilter['before'][]>(filter && [])
  const page = live('treasury.ledger', () => ({ ...filter, limit: PAGE, before: turned.at(-1) }))
</script>

<div class="stack">
  <Loaded view={page}>
    {#snippet children({ entries, older })}
      {#if entries.length === 0}
        {@render empty()}
      {:else}
        <Table label="Ledger">
          {#snippet head()}
            <th>What happened</th>
            <th class="number">Coin</th>
            <th class="number">Balance</th>
            {#if oncorrect}<th class="actions">
                <span class="visually-hidden">Actions</span>
              </th>{/if}
          {/snippet}
          {#each entries as entry, n (`${entry.at} ${entry.line}`)}
            {const { session, chapter } = $derived(entry)}
            {#if n === 0 || chapter !== entries[n - 1]?.chapter}
              <tr class="chapter">
                <th colspan={oncorrect ? 4 : 3} class="small">
                  {#if session}
                    <a href={sessionHref(session)}>{sessionName(session)}</a>
                  {:else}
                    {chapter < 0
                      ? 'Before the first session'
                      : `After session ${chapter}, since deleted`}
                  {/if}
                </th>
              </tr>
            {/if}
            <Line {entry} {oncorrect} {ondelete} />
          {/each}
        </Table>
      {/if}
      <Pager
        label="Pages of the ledger"
        back={turned.length > 0 && { onclick: () => (turned = turned.slice(0, -1)) }}
        onward={!!older && { onclick: () => (turned = [...turned, older]) }}
      />
    {/snippet}
  </Loaded>
</div>

<style>
  .chapter {
    background: var(--paper);
  }
  .chapter th {
    height: 26px;
  }
  .chapter a:not(:hover) {
    text-decoration: none;
  }
</style>
