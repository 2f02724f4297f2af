<script lang="ts">
  import { live } from '../../backend/live.svelte.ts'
  import type { PlayView } from '../../characters/view.ts'
  import { treasuryHref } from '../../links/treasury.ts'
  import WhyPurse from '../../treasury/WhyPurse.svelte'
  import Button from '../../ui/Button.svelte'
  import Capped from '../../ui/Capped.svelte'
  import Loaded from '../../ui/Loaded.svelte'
  import Section from '../../ui/Section.svelte'
  import Table from '../../ui/Table.svelte'
  import Shopping from '../shopping/Shopping.svelte'
  import CoinsCarried from './CoinsCarried.svelte'
  import GearRow from './GearRow.svelte'

  let { play, accountId }: { play: PlayView; accountId: number } = $props()

  /** Not by place, or a row would move from under the hand that changes it. */
  const ORDER = ['armour', 'shield', 'weapon', 'magic', 'gear', null]

  const holding = live('treasury.holding', () => ({ id: accountId }))
  const { load, coins } = $derived(play)
  const gear = $derived(play.gear.toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind)))
  const values = $derived(new Map(holding.value?.items.map(({ id, value }) => [id, value?.text])))
</script>

<Section title="Purse and gear">
  {#snippet actions()}
    <Button small variant="quiet" href={treasuryHref({ holder: accountId })}>
      Open in the treasury
    </Button>
  {/snippet}
  <Loaded view={holding}>
    {#snippet children({ coinText, coinValue })}
      <Capped items={gear}>
        {#snippet children(shown)}
          <Table label="Purse and items">
            {#snippet head()}
              <th>Item</th>
              <th class="place">Where</th>
              {#if load}<th class="number">Load</th>{/if}
              <th class="number">Value</th>
              <th><span class="visually-hidden">More</span></th>
            {/snippet}
            <tr>
              <th scope="row" class="coin">
                Coin {#if coinText !== coinValue.text}<span class="soft">· {coinText}</span>{/if}
              </th>
              <td class="place" colspan={load ? 2 : 1}>
                {#if load && coins.owned > 0}
                  <CoinsCarried characterId={play.id} owned={coins.owned} carried={load.coins} />
                {/if}
              </td>
              <td class={['number', { danger: coinValue.value < 0 }]}>
                <WhyPurse {accountId}>{coinValue.text}</WhyPurse>
              </td>
              <td class="actions"></td>
            </tr>
            {#each shown as item (item.id)}
              <GearRow {play} {item} value={values.get(item.id)} />
            {/each}
          </Table>
        {/snippet}
      </Capped>
    {/snippet}
  </Loaded>
  <Shopping characterId={play.id} />
</Section>

<style>
  .coin {
    font-weight: 400;
  }
  .place {
    padding-inline: 13px 0;
  }
</style>
