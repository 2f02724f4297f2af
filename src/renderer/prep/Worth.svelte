<script lang="ts">
  import type { Plan } from '../../campaign/prep/plan.ts'
  import { figure, signed } from '../../wording/words.ts'
  import GainBar from '../awards/GainBar.svelte'
  import Outlook from '../awards/Outlook.svelte'
  import { live } from '../backend/live.svelte.ts'
  import { sessionHref } from '../links/sessions.ts'

  let { plan }: { plan: Plan } = $props()

  const worth = live('prep.worth', () => (plan.xp > 0 ? {} : undefined))
  const award = $derived(worth.value)
  const logged = $derived(Number(((award?.totalXp ?? 0) - plan.xp).toFixed(4)))
  const { unsettled } = $derived(plan.session)
</script>

<div class="stack" role="group" aria-label="What the plan is worth">
  {#if plan.xp > 0}
    <div>
      <p class="grand">{figure(plan.xp)} XP</p>
      <p class="soft">
        if they win it all{#if plan.value.value > 0}, with {plan.value.text} in treasure{/if}
      </p>
    </div>
  {:else if plan.value.value > 0}
    <div>
      <p class="grand">{plan.value.text}</p>
      <p class="soft">in treasure, if they find it all</p>
    </div>
  {:else}
    <p class="soft">
      {plan.earns.foes || plan.earns.treasure
        ? 'What the plan is worth, and who would level, shows here as you add to it.'
        : 'What the planned treasure comes to shows here as you add it.'}
    </p>
  {/if}
  {#if award}
    <ul class="stack">
      {#each award.sharers.filter(({ xp }) => xp > 0) as sharer (sharer.id)}
        {const { name, xp } = $derived(sharer)}
        <li class="stack" aria-label={name}>
          <p class="row">
            <strong class="truncate">{name}</strong>
            <span class="number soft small gain">{signed(xp)} XP</span>
            <span class="small soft"><Outlook {sharer} settled={false} /></span>
          </p>
          <GainBar {sharer} />
        </li>
      {/each}
    </ul>
    {#if logged > 0}
      <p class="small soft">The shares include {figure(logged)} XP already in the log.</p>
    {/if}
    {#if unsettled}
      <p class="small soft">
        <a href={sessionHref(unsettled)}>Session {unsettled.number}</a> is not settled, so its XP is not
        counted yet.
      </p>
    {/if}
  {/if}
</div>

<style>
  ul {
    gap: var(--space-2);
  }
  li {
    gap: 3px;
  }
  li p {
    align-items: baseline;
  }
  .gain {
    margin-right: auto;
  }
</style>
