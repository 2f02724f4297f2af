<script lang="ts">
  import ChevronsUp from '@lucide/svelte/icons/chevrons-up'
  import Dices from '@lucide/svelte/icons/dices'
  import UserPlus from '@lucide/svelte/icons/user-plus'
  import Users from '@lucide/svelte/icons/users'
  import { live } from '../backend/live.svelte.ts'
  import { canLevel } from '../characters/member.ts'
  import ImportButton from '../import/ImportButton.svelte'
  import { queueHref } from '../links/level-queue.ts'
  import { ROLL_HREF } from '../links/party.ts'
  import ReportButton from '../reports/ReportButton.svelte'
  import Button from '../ui/Button.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import Page from '../ui/Page.svelte'
  import Tabs from '../ui/Tabs.svelte'
  import Players from './roster/Players.svelte'
  import Roster from './roster/Roster.svelte'

  const active = live('party.find', () => ({ statuses: ['active' as const] }))
  const campaign = live('campaign.get')
  const isBlank = $derived(campaign.value?.characters === 0)
  const waiting = $derived(active.value?.members.filter(canLevel).map(({ id }) => id) ?? [])
  let tab = $state<'characters' | 'players'>('characters')
</script>

<Page title="Party">
  {#snippet actions()}
    {#if waiting.length > 1}
      <Button icon={ChevronsUp} href={queueHref({ ids: waiting })}>Level up all in turn</Button>
    {/if}
    {#if !isBlank}<ReportButton label="Roster PDF" subject={{ document: 'roster' }} />{/if}
    <Button icon={Dices} href={ROLL_HREF}>Roll one up</Button>
    <Button icon={UserPlus} href="#/party/new">New character</Button>
  {/snippet}
  <Tabs
    label="Party"
    options={[
      { value: 'characters', label: 'Characters' },
      { value: 'players', label: 'Players' },
    ]}
    bind:value={tab}
  >
    {#if tab === 'players'}
      <Players />
    {:else if !isBlank}
      <Roster />
    {:else}
      <EmptyState icon={Users} title="No characters yet">
        A name and a class are enough to start, at any level. From then on, levels and purses follow
        from the sessions that you log.
        {#snippet actions()}
          <Button variant="primary" href="#/party/new">Add the first character</Button>
          <ImportButton what="a roster" />
        {/snippet}
      </EmptyState>
    {/if}
  </Tabs>
</Page>
