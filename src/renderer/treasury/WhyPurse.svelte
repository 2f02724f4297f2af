<script lang="ts">
  import type { Snippet } from 'svelte'
  import PurseHistory from './ledger/PurseHistory.svelte'

  /** Wrap a purse's figure in this, and a click on it opens the lines that made it. */
  let { accountId, children }: { accountId: number; children: Snippet } = $props()

  let open = $state(false)
</script>

<button type="button" aria-haspopup="dialog" title="Why this number?" onclick={() => (open = true)}>
  {@render children()}<span class="visually-hidden">: why this number?</span>
</button>
{#if open}<PurseHistory {accountId} onclose={() => (open = false)} />{/if}

<style>
  button {
    position: relative;
    z-index: 1;
    text-decoration: underline dotted 1px;
    text-underline-offset: 0.2em;
  }
  button:hover {
    text-decoration-style: solid;
  }
</style>
