<script lang="ts">
  import type { Output } from '../../api/table.ts'
  import { figure, signed } from '../../wording/words.ts'
  import type { Live } from '../backend/live.svelte.ts'
  import Capped from '../ui/Capped.svelte'
  import Notice from '../ui/Notice.svelte'
  import FlagDiffs from './FlagDiffs.svelte'
  import { remarksOn } from './remarks.ts'

  /** What a form would do, kept short enough to sit under its fields. */
  interface Props {
    preview: Live<Output<'campaign.rehearse'>>
    /** Says nothing unless someone would gain or lose. */
    quiet?: boolean
  }

  let { preview, quiet }: Props = $props()
</script>

{#snippet shift(gain: number, change: string, before: string, after: string)}
  <p class="row wrap">
    <span class="soft">{before} → {after}</span>
    {#if gain !== 0}<strong class={gain > 0 ? 'good' : 'danger'}>{change}</strong>{/if}
  </p>
{/snippet}

{#if preview.error}
  <Notice tone={preview.error.code === 'overdraft' ? 'error' : 'warning'}>
    {preview.error.message}
  </Notice>
{:else if preview.value}
  {const { label, fortunes, flags } = $derived(preview.value)}
  {#if fortunes.length > 0 || !quiet}
    <section class="stack" aria-label="What will happen" aria-live="polite">
      <p class="prose">{label}</p>
      {#if fortunes.length > 0}
        <dl class={{ many: fortunes.some((diff) => remarksOn(diff).length > 6) }}>
          {#each fortunes as diff (diff.accountId)}
            {const { name, purse, xp } = $derived(diff)}
            <dt>{name}</dt>
            <dd>
              {#if purse}
                {const { value, text } = $derived(purse.gain)}
                {@render shift(value, value > 0 ? `+${text}` : text, purse.before, purse.after)}
              {/if}
              {#if xp}
                {const gain = $derived(xp.after - xp.before)}
                {@render shift(gain, `${signed(gain)} XP`, figure(xp.before), figure(xp.after))}
              {/if}
              <Capped items={remarksOn(diff)}>
                {#snippet children(shown)}
                  {#each shown as { text, tone }, n (n)}<p class={tone}>{text}</p>{/each}
                {/snippet}
              </Capped>
            </dd>
          {/each}
        </dl>
      {/if}
    </section>
  {/if}
  {#if flags.length > 0}<FlagDiffs {flags} />{/if}
{/if}

<style>
  section {
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-lg);
    background: var(--paper);
  }

  dl {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr);
    gap: var(--space-1) var(--space-3);
  }
  dd {
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  .many dd {
    margin-bottom: var(--space-2);
    font-size: var(--text-sm);
    text-align: left;
  }
  .many p:not(.row) {
    display: inline;
  }
  .many p:not(.row):has(+ p)::after {
    content: ' · ';
  }
  .row {
    justify-content: flex-end;
  }
  strong {
    min-width: 72px;
  }
</style>
