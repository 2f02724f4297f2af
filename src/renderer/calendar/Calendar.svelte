<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days'
  import { live } from '../backend/live.svelte.ts'
  import Jobs from '../downtime/Jobs.svelte'
  import Button from '../ui/Button.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import Page from '../ui/Page.svelte'
  import Month from './Month.svelte'

  const today = live('calendar.today')
</script>

<Loaded view={today}>
  {#snippet children(date)}
    {#if date}
      <Month today={date} />
    {:else}
      <Page title="Calendar">
        <EmptyState icon={CalendarDays} title="No calendar yet">
          Use the ordinary calendar or draw up your own. Sessions and deadlines then sit on it, and
          training, wages and upkeep fall due as you move the date on.
          {#snippet actions()}
            <Button variant="primary" href="#/calendar/design">Set up a calendar</Button>
          {/snippet}
        </EmptyState>
        <Jobs empty="With no calendar, a job is paid for and done at once." />
      </Page>
    {/if}
  {/snippet}
</Loaded>
