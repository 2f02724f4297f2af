<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import type { UpkeepView } from '../../campaign/downtime/upkeep.ts'
  import { act } from '../backend/act.ts'
  import { live } from '../backend/live.svelte.ts'
  import { offerUndo } from '../backend/undo.ts'
  import Button from '../ui/Button.svelte'
  import Menu from '../ui/Menu.svelte'
  import Section from '../ui/Section.svelte'
  import Table from '../ui/Table.svelte'
  import UpkeepDialog from './UpkeepDialog.svelte'

  const orders = live('upkeep.list')
  let editing = $state.raw<{ order?: UpkeepView }>()
  const treasury = live('treasury.overview', () => editing && {})

  async function stop(id: number): Promise<void> {
    if (await act('upkeep.stop', { id })) offerUndo()
  }
</script>

<Section title="Wages and upkeep">
  {#snippet actions()}
    <Button small icon={Plus} onclick={() => (editing = {})}>Add a payment</Button>
  {/snippet}
  {#if orders.value?.length}
    <Table label="Wages and upkeep">
      {#each orders.value as order (order.id)}
        <tr>
          <td class="what">
            {order.name}
            <p class="soft small">{order.rate} {order.parties}</p>
          </td>
          <td class="next small">
            {order.lapsed ? `Not paid: ${order.lapsed}` : `Next on ${order.next.short}`}
          </td>
          <td class="actions">
            <Menu
              label="More for {order.name}"
              items={[
                { label: 'Change…', action: () => (editing = { order }) },
                { label: 'Stop paying', danger: true, action: () => stop(order.id) },
              ]}
            />
          </td>
        </tr>
      {/each}
    </Table>
  {:else}
    <p class="soft">A retainer’s wage, a rent or an income is posted as the date moves on.</p>
  {/if}
</Section>

{#if editing && treasury.value}
  <UpkeepDialog
    order={editing.order}
    treasury={treasury.value}
    onclose={() => (editing = undefined)}
  />
{/if}

<style>
  td.what {
    padding-block: 6px;
  }
  .next {
    width: 160px;
  }
</style>
