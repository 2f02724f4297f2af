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

  const payments = live('upkeep.list')
  let editing = $state.raw<{ payment?: UpkeepView }>()
  const treasury = live('treasury.overview', () => editing && {})

  async function stop(id: number): Promise<void> {
    if (await act('upkeep.stop', { id })) offerUndo()
  }
</script>

<Section title="Wages and upkeep">
  {#snippet actions()}
    <Button small icon={Plus} onclick={() => (editing = {})}>Add a payment</Button>
  {/snippet}
  {#if payments.value?.length}
    <Table label="Wages and upkeep">
      {#each payments.value as payment (payment.id)}
        <tr>
          <td class="what">
            {payment.name}
            <p class="soft small">{payment.rate} {payment.parties}</p>
          </td>
          <td class="next small">
            {payment.lapsed ? `Not paid: ${payment.lapsed}` : `Next on ${payment.next.short}`}
          </td>
          <td class="actions">
            <Menu
              label="More for {payment.name}"
              items={[
                { label: 'Change…', action: () => (editing = { payment }) },
                { label: 'Stop paying', danger: true, action: () => stop(payment.id) },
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
    payment={editing.payment}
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
