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
    {offer.value.game} has rules for {offer.value.topics}, which this campaign’s copy lacks.
    {#snippet actions()}<Button onclick={() => (isOpen = true)}>Preview it…</Button>{/snippet}
  </Notice>
  {#if isOpen}<FullerDialog offer={offer.value} onclose={() => (isOpen = false)} />{/if}
{/if}
