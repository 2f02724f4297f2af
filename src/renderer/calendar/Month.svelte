<script lang="ts">
  import FastForward from '@lucide/svelte/icons/fast-forward'
  import Pencil from '@lucide/svelte/icons/pencil'
  import Search from '@lucide/svelte/icons/search'
  import type { Dated } from '../../campaign/records/almanac.ts'
  import { live } from '../backend/live.svelte.ts'
  import Jobs from '../downtime/Jobs.svelte'
  import Upkeep from '../downtime/Upkeep.svelte'
  import { dayInQuery, onRequestedAction } from '../links/calendar-query.svelte.ts'
  import { dayHref } from '../links/calendar.ts'
  import { go } from '../navigation/router.svelte.ts'
  import Button from '../ui/Button.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import Menu from '../ui/Menu.svelte'
  import Page from '../ui/Page.svelte'
  import AdvanceDialog from './AdvanceDialog.svelte'
  import DayPanel from './DayPanel.svelte'
  import GoToDialog from './GoToDialog.svelte'
  import MonthGrid from './MonthGrid.svelte'
  import MonthPager from './MonthPager.svelte'
  import Square from './Square.svelte'

  let { today }: { today: Dated } = $props()

  const selected = $derived(dayInQuery() ?? today.day)
  const month = live('calendar.month', () => ({ day: selected }))
  const ahead = $derived(selected > today.day)
  let dialog = $state<'advance' | 'go'>()
  let dayPanel = $state<DayPanel>()

  function select(day: number): void {
    go(day === today.day ? '#/calendar' : dayHref(day), { replace: true })
  }

  onRequestedAction('advance', () => (dialog = 'advance'))
</script>

<Loaded view={month}>
  {#snippet children({ leaf, squares })}
    <Page title={leaf.title} eyebrow="Today is {today.full}" panelLabel="The day">
      {#snippet actions()}
        <MonthPager {leaf} onselect={select} />
        <Menu
          label="More for the calendar"
          items={[
            { label: 'Go to a date…', icon: Search, action: () => (dialog = 'go') },
            { label: 'Edit the calendar', icon: Pencil, action: () => go('#/calendar/design') },
          ]}
        />
      {/snippet}
      <MonthGrid {leaf} {selected} onselect={select} onopen={() => dayPanel?.write()}>
        {#snippet square(day)}
          {const contents = $derived(squares[day - leaf.first])}
          {#if contents}<Square {...contents} />{/if}
        {/snippet}
      </MonthGrid>
      <Jobs empty="Nobody is at work. A job is paid for now, and ends as the date moves on." />
      <Upkeep />

      {#snippet panel()}<DayPanel bind:this={dayPanel} day={selected} />{/snippet}
      {#snippet panelFooter()}
        <Button variant="primary" wide icon={FastForward} onclick={() => (dialog = 'advance')}>
          {ahead ? 'Advance to this day…' : 'Advance the date…'}
        </Button>
      {/snippet}
    </Page>
  {/snippet}
</Loaded>

{#if dialog === 'advance'}
  <AdvanceDialog
    {today}
    days={ahead ? selected - today.day : 1}
    ondone={() => go('#/calendar', { replace: true })}
    onclose={() => (dialog = undefined)}
  />
{:else if dialog === 'go'}
  <GoToDialog onselect={select} onclose={() => (dialog = undefined)} />
{/if}
