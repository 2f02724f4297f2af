<script lang="ts">
  import type { JobPreview } from '../../campaign/downtime/beginning.ts'
  import { counted, figure } from '../../wording/words.ts'

  let { terms }: { terms: JobPreview } = $props()

  const { cost, fee, days, start, due, waits, xp, check } = $derived(terms)
</script>

<dl aria-label="What it takes" aria-live="polite">
  <dt>Costs</dt>
  <dd>
    <strong>{cost}</strong>, paid now
    {#if fee}<p class="soft">The bank takes a fee of {fee} on top.</p>{/if}
  </dd>
  {#if days > 0}
    <dt>Takes</dt>
    <dd>
      <strong>{counted(days, 'day')}</strong>{due ? `, until ${due.short}` : ''}
      {#if waits}<p class="soft">They are busy, so it begins on {start?.short}.</p>{/if}
    </dd>
  {/if}
  {#if check}
    <dt>Then</dt>
    <dd>A check of {check}</dd>
  {/if}
  {#if xp}
    <dt>Brings</dt>
    <dd>
      <strong>{figure(xp.amount)} XP</strong>
      <p class="soft">{xp.why}</p>
    </dd>
  {/if}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-1) var(--space-4);
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--wash);
  }
  dt {
    color: var(--ink-soft);
  }
</style>
