<script lang="ts">
  import { lotText } from '../../../wording/words.ts'
  import { live } from '../../backend/live.svelte.ts'
  import { treasuryHref } from '../../links/treasury.ts'
  import WhyPurse from '../../treasury/WhyPurse.svelte'
  import Button from '../../ui/Button.svelte'
  import Capped from '../../ui/Capped.svelte'
  import Loaded from '../../ui/Loaded.svelte'
  import Section from '../../ui/Section.svelte'
  import Table from '../../ui/Table.svelte'
  import Tag from '../../ui/Tag.svelte'

  let { accountId }: { accountId: number } = $props()

  const holding = live('treasury.holding', () => ({ id: accountId }))
</script>

<Section title="Purse and items">
  {#snippet actions()}
    <Button small variant="quiet" href={treasuryHref({ holder: accountId })}>
      Open in the treasury
    </Button>
  {/snippet}
  <Loaded view={holding}>
    {#snippet children({ coinText, coinValue, items })}
      <Capped {items}>
        {#snippet children(shown)}
          <Table label="Purse and items">
            <tr>
              <td>
                Coin {#if coinText !== coinValue.text}<span class="soft">· {coinText}</span>{/if}
              </td>
              <td class={['number', { danger: coinValue.value < 0 }]}>
                <WhyPurse {accountId}>{coinValue.text}</WhyPurse>
              </td>
            </tr>
            {#each shown as { id, name, quantity, magic, value } (id)}
              <tr>
                <td>
                  {lotText(quantity, name)}
                  {#if magic}<Tag>magic</Tag>{/if}
                </td>
                <td class={['number', { soft: !value }]}>{value?.text ?? 'not yet valued'}</td>
              </tr>
            {/each}
          </Table>
        {/snippet}
      </Capped>
    {/snippet}
  </Loaded>
</Section>
