<script lang="ts">
  import { figure } from '../../wording/words.ts'
  import { treasuryHref } from '../links/treasury.ts'
  import Notice from '../ui/Notice.svelte'
  import type { Overview } from './types.ts'

  let { flags }: { flags: Overview['flags'] } = $props()

  const MOST = 3
</script>

{#if flags.length > 0}
  <Notice tone="warning">
    <p>
      <strong>Since a correction, the books do not add up.</strong> Correct or delete what is marked in
      the ledger.
    </p>
    {#each flags.slice(0, MOST) as { accountId, chapter, text }, n (n)}
      <p>
        <a href={treasuryHref({ holder: accountId ?? undefined })}>
          {chapter < 0 ? 'At the start' : `Session ${chapter}`}
        </a>: {text}
      </p>
    {/each}
    {#if flags.length > MOST}<p>and {figure(flags.length - MOST)} more</p>{/if}
  </Notice>
{/if}
