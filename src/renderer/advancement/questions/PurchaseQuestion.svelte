<script lang="ts">
  import { figure } from '../../../wording/words.ts'
  import { attempt } from '../../backend/act.ts'
  import AddToRules from '../../rulebook/AddToRules.svelte'
  import Button from '../../ui/Button.svelte'
  import { onEnter } from '../../ui/keys.ts'
  import Notice from '../../ui/Notice.svelte'
  import Overruled from '../Overruled.svelte'
  import Overrule from './Overrule.svelte'
  import type { QuestionProps } from './props.ts'
  import WareRow from './WareRow.svelte'

  let { question, compact, characterId, eventId, onanswer, ondone }: QuestionProps<'purchase'> =
    $props()

  const headingId = $props.id()
  const { prompt, wares, budget, spent, answer, problem, illegal, overruled } = $derived(question)
  /** Clicks come faster than replies, so each builds on the last one sent. */
  let sent = $state.raw<Record<string, number>>()
  let sending: Promise<unknown> | undefined
  let overruling = $state(false)
  const counts = $derived(sent ?? answer ?? {})
  const left = $derived((budget ?? 0) - spent)

  async function buy(id: string, count: number): Promise<void> {
    const wanted = Object.fromEntries(
      Object.entries({ ...counts, [id]: count }).filter(([, count]) => count > 0),
    )
    sent = wanted
    await (sending = attempt(() => onanswer(wanted)))
    // In a form, `onanswer` resolves before the new `question` arrives, so `sent` must stay.
    if (sent === wanted && !compact) sent = undefined
  }

  function keepTheRest(): void {
    sent = undefined
    attempt(() => onanswer(answer ?? {}))
  }

  async function overrule(reason: string): Promise<void> {
    if (await attempt(() => onanswer(counts, reason))) ondone?.()
    overruling = false
  }
</script>

<div class={['heading row', { budget: budget !== null }]}>
  <svelte:element this={compact ? 'p' : 'h2'} id={headingId} class={{ small: compact }}>
    {prompt}
  </svelte:element>
  {#if question.extensible}<AddToRules what={question.extensible} {eventId} />{/if}
  {#if budget !== null}
    <p class="soft number" role="status">
      <strong class={['grand', { over: left < 0 }]}>{figure(Math.abs(left))}</strong>
      {left < 0 ? 'too many' : `left of ${figure(budget)}`}
    </p>
  {/if}
</div>
<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div
  class="wares"
  role="group"
  aria-labelledby={headingId}
  data-entry
  onkeydown={onEnter(async () => {
    await sending
    ondone?.()
  })}
>
  {#each Map.groupBy(wares, (ware) => ware.group) as [group, alike] (group)}
    <div class={{ headed: group }}>
      {#if group && alike[0]?.label !== group}<p class="caps">{group}</p>{/if}
      <ul class="stack" aria-label={group}>
        {#each alike as ware (ware.id)}
          <WareRow
            {ware}
            count={counts[ware.id] ?? 0}
            priced={budget !== null}
            oncount={(count) => buy(ware.id, count)}
          />
        {/each}
      </ul>
    </div>
  {/each}
</div>

{#if problem}
  <Notice tone={illegal && left > 0 ? 'info' : 'warning'}>
    {problem}
    {#snippet actions()}
      {#if !illegal}
        <Button small onclick={keepTheRest}>Keep the rest</Button>
      {:else if !overruling}
        <Button small variant="quiet" onclick={() => (overruling = true)}>Allow it anyway</Button>
      {/if}
    {/snippet}
  </Notice>
  {#if illegal && overruling}<Overrule
      about="{characterId} {question.key}"
      focused
      onoverrule={overrule}
    />{/if}
{:else if overruled}
  <Overruled reason={overruled} />
{/if}

<style>
  .heading > :first-child {
    flex: 1;
  }
  .heading > .small {
    font-weight: 550;
  }
  .budget {
    position: sticky;
    top: 0;
    z-index: 1;
    padding-block: var(--space-1);
    background: var(--paper);
  }
  .over {
    color: var(--danger);
  }
  .wares {
    columns: 240px;
    column-gap: var(--space-3);
  }
  .headed {
    margin-bottom: var(--space-2);
    padding: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--card);
    break-inside: avoid;
  }
  .caps {
    padding: var(--space-1) var(--space-2);
  }
  .headed ul {
    gap: 1px;
  }
  :not(.headed) > ul {
    display: block;
  }
</style>
