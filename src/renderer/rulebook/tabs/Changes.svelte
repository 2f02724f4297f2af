<script lang="ts">
  import Gavel from '@lucide/svelte/icons/gavel'
  import type { Change } from '../../../campaign/rulebook/changes.ts'
  import { live } from '../../backend/live.svelte.ts'
  import Button from '../../ui/Button.svelte'
  import EmptyState from '../../ui/EmptyState.svelte'
  import { formatMoment } from '../../ui/format.ts'
  import Loaded from '../../ui/Loaded.svelte'
  import Table from '../../ui/Table.svelte'
  import type { Book } from '../amending.ts'
  import BackdateDialog from '../forms/BackdateDialog.svelte'

  let { book }: { book: Book } = $props()

  const view = live('rules.changes')
  let change = $state.raw<Change>()
</script>

<Loaded {view}>
  {#snippet children(changes)}
    {#if changes.length === 0}
      <EmptyState icon={Gavel} title="Played as written">
        This campaign has changed nothing in {book.rules.name}. A change holds from when you make
        it, unless you ask for it from an earlier session.
        {#snippet actions()}<Button href="#/rules?tab=house">Make a house rule</Button>{/snippet}
      </EmptyState>
    {:else}
      <Table label="Changes">
        {#snippet head()}
          <th scope="col">Change</th>
          <th scope="col">Applies</th>
          <th scope="col">Made</th>
          <th scope="col"><span class="visually-hidden">Actions</span></th>
        {/snippet}
        {#each changes as each (each.id)}
          <tr>
            <td>{each.label}</td>
            <td class="when">{each.sinceText}</td>
            <td class="when soft">{formatMoment(each.time)}</td>
            <td class="actions">
              {#if each.hasPast}
                <Button small variant="quiet" onclick={() => (change = each)}>Apply earlier</Button>
              {/if}
            </td>
          </tr>
        {/each}
      </Table>
    {/if}
  {/snippet}
</Loaded>

{#if change}<BackdateDialog {change} onclose={() => (change = undefined)} />{/if}

<style>
  .when {
    white-space: nowrap;
  }
</style>
