<script lang="ts">
  import { untrack } from 'svelte'
  import { hasLeft } from '../../characters/member.ts'
  import Checkbox from '../../ui/Checkbox.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { inOrder } from '../holders/holders.ts'
  import type { Holder } from '../types.ts'
  import type { Draft } from './draft.ts'

  interface Props extends Pick<Draft, 'from' | 'shares' | 'makeChange'> {
    holders: Holder[]
  }

  let { holders, from, shares = $bindable(), makeChange = $bindable() }: Props = $props()

  const named = untrack(() => shares.map(({ to }) => to))
  const sharers = $derived(
    inOrder(holders, ...named).filter(
      (holder) =>
        holder.id !== from &&
        (named.includes(holder.id) || (holder.kind === 'purse' && !hasLeft(holder))),
    ),
  )

  function setShare(to: number, share: string): void {
    const entry = shares.find((each) => each.to === to)
    if (entry) entry.share = share
    else shares.push({ to, share })
  }
</script>

<fieldset>
  <legend class="caps">Shares</legend>
  {#each sharers as { id, name } (id)}
    <TextField
      label={name}
      placeholder="None"
      bind:value={
        () => shares.find(({ to }) => to === id)?.share ?? '', (share) => setShare(id, share ?? '')
      }
    />
  {/each}
</fieldset>
<Checkbox label="Change the odd coins and split them too" bind:checked={makeChange} />

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(80px, 1fr));
    align-items: end;
    gap: var(--space-2);
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 var(--space-1);
  }
</style>
