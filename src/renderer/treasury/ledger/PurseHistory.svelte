<script lang="ts">
  import { live } from '../../backend/live.svelte.ts'
  import Chip from '../../ui/Chip.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import type { Entry } from '../types.ts'
  import { KIND_NAMES } from './kinds.ts'
  import Lines from './Lines.svelte'

  let { accountId, onclose }: { accountId: number; onclose: () => void } = $props()

  const holding = live('treasury.holding', () => ({ id: accountId }))
  const strands = live('treasury.strands', () => ({ id: accountId }))

  let chosen = $state<Entry['kind']>()
  const filter = $derived({
    holderId: accountId,
    coinOnly: true,
    kinds: chosen && [chosen],
    limit: 20,
  })
</script>

{#if holding.value}
  {const { name, coinValue, coinText } = $derived(holding.value)}
  <Dialog
    title="Why {name} has {coinValue.text}"
    description={coinText === coinValue.text ? undefined : `In ${coinText}.`}
    width={680}
    {onclose}
  >
    <div class="row wrap" role="group" aria-label="What it is made of">
      {#each strands.value ?? [] as { kind, amount } (kind)}
        <Chip
          pressed={chosen === kind}
          onclick={() => (chosen = chosen === kind ? undefined : kind)}
        >
          {KIND_NAMES[kind]} <strong>{amount.value > 0 ? '+' : ''}{amount.text}</strong>
        </Chip>
      {/each}
    </div>
    <Lines {filter}>
      {#snippet empty()}<p class="soft">No coin has come or gone yet.</p>{/snippet}
    </Lines>
  </Dialog>
{/if}
