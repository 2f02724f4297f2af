<script lang="ts">
  import { counted } from '../../../wording/words.ts'
  import { treasuryHref, type Tab } from '../../links/treasury.ts'
  import ShowMore from '../../ui/ShowMore.svelte'
  import Tag from '../../ui/Tag.svelte'
  import TextField from '../../ui/TextField.svelte'
  import type { Holder, Overview } from '../types.ts'
  import { inOrder } from './holders.ts'

  interface Props {
    overview: Overview
    holderId?: number
    tab?: Tab
    text: string
    /** How many of the dead and the retired are listed. */
    former: number
  }

  let { overview, holderId, tab, text = $bindable(), former = $bindable() }: Props = $props()

  /** How many are listed before it is worth a search. */
  const FEW = 14

  let isLong = $state(false)
  // The search box stays once shown, even when its filter shortens the list.
  $effect.pre(() => {
    if (overview.holders.length > FEW || overview.formerHolders > former) isLong = true
  })

  function contents({ coins, coinText, itemCount }: Holder): string {
    const items = counted(itemCount, 'item')
    const parts = [Object.keys(coins).length > 0 && coinText, itemCount > 0 && items]
    return parts.filter(Boolean).join(' · ') || 'Nothing'
  }
</script>

<div>
  <p class="grand">{overview.total.text}</p>
  <p class="soft">{overview.inCoin.text} of it in coin</p>
</div>
{#if isLong}
  <TextField
    label="Find a holder"
    hideLabel
    type="search"
    placeholder="Find a holder"
    maxlength={200}
    bind:value={text}
  />
{/if}
<nav aria-label="Holders">
  <a href={treasuryHref({ tab })} aria-current={holderId ? undefined : 'true'}>
    <strong>Everyone</strong>
  </a>
  {#each inOrder(overview.holders, holderId) as holder (holder.id)}
    {const mark = $derived(holder.closed ? 'merged' : (holder.status ?? holder.kind))}
    <a
      href={treasuryHref({ holder: holder.id, tab })}
      aria-current={holder.id === holderId ? 'true' : undefined}
    >
      <span class="row">
        <strong>{holder.name}</strong>
        {#if mark !== 'active' && mark !== 'fund'}<Tag>{mark}</Tag>{/if}
        <span class={['number', { danger: holder.coinValue.value < 0 }]}>{holder.worth.text}</span>
      </span>
      <span class="small soft">{contents(holder)}</span>
    </a>
  {/each}
</nav>
<ShowMore count={overview.formerHolders} bind:limit={former} />

<style>
  nav {
    margin-inline: calc(-1 * var(--space-2));
  }
  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 6px var(--space-2);
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    background: var(--paper);
  }
  a[aria-current] {
    background: var(--wash);
  }
  strong {
    overflow-wrap: anywhere;
  }
  .row {
    align-items: baseline;
  }
  .number {
    margin-left: auto;
  }
</style>
