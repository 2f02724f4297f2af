<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import Plus from '@lucide/svelte/icons/plus'
  import { live } from '../backend/live.svelte.ts'
  import { tableHref } from '../links/prep.ts'
  import PrepTabs from '../links/PrepTabs.svelte'
  import Button from '../ui/Button.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import Page from '../ui/Page.svelte'
  import Table from '../ui/Table.svelte'
  import NewTable from './NewTable.svelte'
  import Rolls from './Rolls.svelte'

  const view = live('tables.list')
  let adding = $state(false)
  let rolls = $state<Rolls>()
</script>

<Page title="Random tables" panelLabel="Rolls">
  {#snippet eyebrow()}<PrepTabs current="/prep/tables" />{/snippet}
  {#snippet actions()}
    <Button variant="primary" icon={Plus} onclick={() => (adding = true)}>New table</Button>
  {/snippet}
  <Loaded {view}>
    {#snippet children(tables)}
      {#if tables.length === 0}
        <EmptyState icon={Dices} title="No tables yet">
          Paste a list from a book or a spreadsheet into a new table, or make one from a table in a
          note, by the note’s menu.
        </EmptyState>
      {:else}
        <Table label="Random tables">
          {#each tables as table (table.id)}
            <tr>
              <th scope="row"><a class="unadorned" href={tableHref(table)}>{table.name}</a></th>
              <td class="actions">
                <Button
                  small
                  icon={Dices}
                  aria-label="Roll on {table.name}"
                  onclick={() => rolls?.roll(table)}
                >
                  Roll
                </Button>
              </td>
            </tr>
          {/each}
        </Table>
      {/if}
    {/snippet}
  </Loaded>
  {#snippet panel()}<Rolls bind:this={rolls} />{/snippet}
</Page>

{#if adding}<NewTable onclose={() => (adding = false)} />{/if}

<style>
  th {
    height: 38px;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
</style>
