<script lang="ts">
  import { figure } from '../../../wording/words.ts'
  import { live } from '../../backend/live.svelte.ts'
  import { ADVENTURING, STATUS_NAMES, type Member } from '../../characters/member.ts'
  import WhoIsFreeOnDate from '../../downtime/WhoIsFreeOnDate.svelte'
  import Capped from '../../ui/Capped.svelte'
  import Loaded from '../../ui/Loaded.svelte'
  import Section from '../../ui/Section.svelte'
  import Segmented from '../../ui/Segmented.svelte'
  import ShowMore from '../../ui/ShowMore.svelte'
  import TextField from '../../ui/TextField.svelte'
  import Graveyard from './Graveyard.svelte'
  import RetinueCard from './RetinueCard.svelte'
  import RosterTable from './RosterTable.svelte'
  import { retinues } from './sorting.ts'

  const LAYOUT = 'roster-layout'
  let layout = $state(localStorage.getItem(LAYOUT) ?? 'cards')
  let text = $state('')
  /** Those who have left pile up over the years, so only the latest are listed at first. */
  const limits = $state({ retired: 6, dead: 12 })

  const those = (statuses: Member['status'][], limit?: () => number) =>
    live('party.find', () => ({ statuses, text, limit: limit?.() }))
  const present = those(ADVENTURING)
  const retired = those(['retired'], () => limits.retired)
  const dead = those(['dead'], () => limits.dead)
  const chosen = live('fields.roster')
  const fields = $derived(chosen.value ?? [])
  const living = $derived([present, retired].flatMap(({ value }) => value?.members ?? []))
</script>

<div class="row spread">
  <TextField
    type="search"
    label="Filter the roster"
    placeholder="Name, player or class"
    hideLabel
    maxlength={200}
    bind:value={text}
  />
  <Segmented
    label="Layout"
    options={[
      { value: 'cards', label: 'Cards' },
      { value: 'table', label: 'Table' },
    ]}
    bind:value={layout}
    onchange={(chosen) => localStorage.setItem(LAYOUT, chosen)}
  />
</div>

<div class="stack" style:--gap="var(--space-5)">
  <Loaded view={present}>
    {#if living.length === 0 && dead.value?.count === 0}
      <p class="soft" role="status">Nobody on the roster matches “{text}”.</p>
    {:else if layout === 'table' && living.length > 0}
      <div class="stack"><RosterTable members={living} {fields} />{@render moreRetired()}</div>
    {:else}
      {#each Map.groupBy(living, (member) => member.status) as [status, group] (status)}
        {const count = $derived(status === 'retired' ? retired.value?.count : group.length)}
        <Section title={STATUS_NAMES[status]} figure={figure(count ?? 0)}>
          <Capped items={retinues(group)} limit={status === 'retired' ? Infinity : 30}>
            {#snippet children(shown)}
              <ul class="cards">
                {#each shown as retinue (retinue.leader.id)}<li
                    style:grid-row="span {1 + retinue.retainers.length}"
                  >
                    <RetinueCard {...retinue} {fields} />
                  </li>{/each}
              </ul>{/snippet}
          </Capped>
          {#if status === 'retired'}{@render moreRetired()}{/if}
        </Section>
      {/each}
    {/if}
  </Loaded>
  <WhoIsFreeOnDate />
  {#if dead.value?.count}
    <Section title="Graveyard" figure={figure(dead.value.count)}>
      <Graveyard fallen={dead.value.members} />
      <ShowMore count={dead.value.count} bind:limit={limits.dead} />
    </Section>
  {/if}
</div>

{#snippet moreRetired()}
  <ShowMore count={retired.value?.count ?? 0} bind:limit={limits.retired} />
{/snippet}

<style>
  li {
    display: grid;
  }
</style>
