<script lang="ts">
  import { live } from '../backend/live.svelte.ts'
  import Button from '../ui/Button.svelte'
  import Notice from '../ui/Notice.svelte'
  import FullerDialog from './forms/FullerDialog.svelte'

  const offer = live('rules.fullerOffer')
  let isOpen = $state(false)
</script>

{#if offer.value}
  <Notice>
    The rules of {offer.value.game} can work out AC, attacks, saves, load and spells. This campaign’s
    copy does not have that part.
    {#snippet actions()}<Button onclick={() => (isOpen = true)}>Preview it…</Button>{/snippet}
  </Notice>
  {#if isOpen}<FullerDialog offer={offer.value} onclose={() => (isOpen = false)} />{/if}
{/if}
