<script lang="ts">
  import { tick } from 'svelte'
  import { ENTRY_KINDS, entryHref } from '../links/library.ts'
  import { go } from '../navigation/router.svelte.ts'
  import Table from '../ui/Table.svelte'
  import Tag from '../ui/Tag.svelte'
  import type { Browsing } from './browsing.svelte.ts'

  let { browsing }: { browsing: Browsing } = $props()

  const { rows, show, list } = $derived(browsing)
  /** The list is one stop for Tab, and the arrow keys move within it. */
  const stop = $derived(rows.find((row) => browsing.isChosen(row)) ?? rows[0])

  async function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): Promise<void> {
    const table = event.currentTarget.closest('table')
    if (!browsing.step(event)) return
    await tick()
    table?.querySelector<HTMLElement>('[aria-current=true] a')?.focus()
  }

  const reveal = (row: HTMLElement): void => row.scrollIntoView({ block: 'nearest' })
</script>

<Table label={show === 'all' ? 'Entries' : ENTRY_KINDS[show].label}>
  {#each rows as row (`${row.kind} ${row.id ?? row.name}`)}
    {const { icon: Glyph, label } = $derived(ENTRY_KINDS[row.kind])}
    {const href = $derived(entryHref(row, show))}
    {const isChosen = $derived(browsing.isChosen(row))}
    <tr aria-current={isChosen} onclick={() => go(href)} {@attach isChosen && reveal}>
      <th scope="row">
        <div class="row">
          {#if show === 'all'}<span class="row soft">
              <Glyph role="img" aria-label={label} />
            </span>{/if}
          <a class="unadorned" {href} tabindex={row === stop ? 0 : -1} {onkeydown}>{row.name}</a>
          {#if row.id && list.value?.hasShipped}<Tag tone="gold">yours</Tag>{/if}
        </div>
      </th>
      <td class="gist soft small"><div class="truncate">{row.gist}</div></td>
      <td class="number"><div class="figure truncate">{row.figure}</div></td>
    </tr>
  {/each}
</Table>

<style>
  tr {
    cursor: pointer;
    scroll-margin-block: 200px 40px;
  }
  tr[aria-current='true'] {
    background: var(--wash);
    box-shadow: inset 3px 0 var(--accent);
  }
  a {
    min-width: 24px;
    padding-block: 3px;
    font-weight: 500;
  }
  .gist {
    width: 38%;
    max-width: 0;
    padding-inline: 0;
  }
  .figure {
    max-width: 20ch;
    margin-left: auto;
  }
  @media (width < 960px) {
    .gist {
      display: none;
    }
  }
</style>
