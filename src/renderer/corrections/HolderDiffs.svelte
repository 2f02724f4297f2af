<script lang="ts">
  import type { HolderDiff } from '../../campaign/corrections/diff.ts'
  import { figure, signed } from '../../wording/words.ts'
  import Capped from '../ui/Capped.svelte'
  import Table from '../ui/Table.svelte'
  import { remarksOn } from './remarks.ts'

  let { fortunes }: { fortunes: HolderDiff[] } = $props()

  const rows = $derived(fortunes.map((diff) => ({ ...diff, remarks: remarksOn(diff) })))
  const columns = $derived({
    xp: rows.some(({ xp }) => xp),
    purse: rows.some(({ purse }) => purse),
    remarks: rows.some(({ remarks }) => remarks.length > 0),
  })
</script>

{#snippet shift(gain: number, change: string, before: string, after: string)}
  <strong class={{ good: gain > 0, danger: gain < 0 }}>{change}</strong>
  <div class="soft small">{before} → {after}</div>
{/snippet}

<Table label="Who gains and loses">
  {#snippet head()}
    <th>Who</th>
    {#if columns.xp}<th class="number">XP</th>{/if}
    {#if columns.purse}<th class="number">Coin</th>{/if}
    {#if columns.remarks}<th class="remarks">
        {columns.xp || columns.purse ? 'Also' : 'Change'}
      </th>{/if}
  {/snippet}
  {#each rows as { accountId, name, xp, purse, remarks } (accountId)}
    <tr>
      <th scope="row">{name}</th>
      {#if columns.xp}
        <td class="number">
          {#if xp}
            {const gain = $derived(xp.after - xp.before)}
            {@render shift(gain, signed(gain), figure(xp.before), figure(xp.after))}
          {/if}
        </td>
      {/if}
      {#if columns.purse}
        <td class="number">
          {#if purse}
            {const { value, text } = $derived(purse.gain)}
            {const change = $derived(value === 0 ? 'Other coins' : value > 0 ? `+${text}` : text)}
            {@render shift(value, change, purse.before, purse.after)}
          {/if}
        </td>
      {/if}
      {#if columns.remarks}
        <td class="remarks">
          <Capped items={remarks}>
            {#snippet children(shown)}
              {#each shown as { text, tone }, n (n)}<div class={tone}>{text}</div>{/each}
            {/snippet}
          </Capped>
        </td>
      {/if}
    </tr>
  {/each}
</Table>

<style>
  tr > * {
    padding-block: 6px;
    vertical-align: baseline;
  }
  .remarks {
    padding-left: var(--space-5);
  }
</style>
