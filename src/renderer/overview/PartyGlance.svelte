<script lang="ts">
  import { live } from '../backend/live.svelte.ts'
  import XpBar from '../characters/XpBar.svelte'
  import Why from '../corrections/why/Why.svelte'
  import { characterHref } from '../links/party.ts'
  import Section from '../ui/Section.svelte'

  const MOST = 10

  const campaign = live('campaign.get')
  const party = live('party.find', () => ({ statuses: ['active' as const] }))
  const last = live('sessions.list', () => ({ limit: 1 }))

  const active = $derived(party.value?.members ?? [])
  // At an open table, those who came last time are the likeliest to come again.
  const shown = $derived.by(() => {
    if (active.length <= MOST) return active
    const came = last.value?.sessions[0]?.attendees.map(({ id }) => id) ?? []
    const rank = ({ id }: { id: number }): number => Number(came.includes(id))
    return active.toSorted((a, b) => rank(b) - rank(a)).slice(0, MOST)
  })
</script>

{#if party.value && campaign.value}
  <Section title="The party">
    <ul class="ruled" aria-label="The party">
      {#each shown as member (member.id)}
        <li class="stack">
          <div class="row">
            <span class="who row wrap">
              <a class="unadorned" href={characterHref(member)}>
                <strong>{member.name}</strong>
              </a><span class="soft small">{member.classText}</span>
            </span>
            <span class="small number">
              <Why id={member.id} figure="hp" value={member.hp} unit={member.hpName} />
              {member.hpName}
            </span>
          </div>
          {#if campaign.value.advancesBy === 'xp'}<XpBar {member} />{/if}
        </li>
      {:else}
        <li class="soft">Nobody is adventuring. <a href="#/party">Add a character.</a></li>
      {/each}
    </ul>
    {#if active.length > shown.length}<a href="#/party">All {active.length} on the roster</a>{/if}
  </Section>
{/if}

<style>
  li {
    gap: var(--space-1);
    padding-block: var(--space-2);
  }
  .row {
    align-items: baseline;
  }
  .who {
    flex: 1;
    min-width: 0;
    row-gap: 0;
    overflow-wrap: anywhere;
  }
</style>
