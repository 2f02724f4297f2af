<script lang="ts">
  import type { Calendar } from '../../../rules/calendar/schema.ts'
  import { act } from '../../backend/act.ts'
  import { discard, isResumed, kept } from '../../backend/kept.svelte.ts'
  import { live } from '../../backend/live.svelte.ts'
  import { go } from '../../navigation/router.svelte.ts'
  import Button from '../../ui/Button.svelte'
  import Notice from '../../ui/Notice.svelte'
  import Page from '../../ui/Page.svelte'
  import SelectField from '../../ui/SelectField.svelte'
  import TextField from '../../ui/TextField.svelte'
  import MonthGrid from '../MonthGrid.svelte'
  import MonthPager from '../MonthPager.svelte'
  import { faultAt, weekdaysIn } from './draft.ts'
  import LeapYears from './LeapYears.svelte'
  import Months from './Months.svelte'

  interface Props {
    start: Calendar
    /** Null while the campaign has none. */
    saved: Calendar | null
    firstDate: string
    onleave: () => void
  }

  let { start, saved, firstDate, onleave }: Props = $props()

  const draft = kept(
    () => 'calendar',
    () => ({ calendar: start, week: start.weekdays.join(', '), today: firstDate }),
  )
  const { calendar, week, today } = $derived(draft)
  let day = $state<number>()
  const design = $derived({ calendar: { ...calendar, weekdays: weekdaysIn(week) }, today })
  const trial = live('calendar.try', () => ({ ...design, day }))
  const failure = $derived(trial.error)
  const problem = $derived(failure?.message.split('\n')[0] ?? trial.value?.objection)

  const preview = $derived(trial.lastGood)
  const asksToday = $derived(!saved || failure?.field === 'today' || preview?.asksToday)

  function leave(): void {
    go('#/calendar')
    discard(draft)
    onleave()
  }

  async function save(): Promise<void> {
    const unread = document.querySelector<HTMLElement>('main input:invalid')
    if (unread) unread.focus()
    else if (await act('calendar.save', design)) leave()
  }
</script>

<Page title={saved ? 'Edit the calendar' : 'Set up a calendar'} panelLabel="Preview">
  {#if saved}
    <p class="soft">
      Every date keeps its day, month and year, and follows its month if that is renamed or moved.
    </p>
  {/if}
  <div class="columns">
    {#if asksToday}
      <TextField
        label="Today’s date"
        hint="The day, the month and the year."
        error={failure?.field === 'today' ? failure.message : undefined}
        oninput={() => (day = undefined)}
        bind:value={draft.today}
      />
    {/if}
    <TextField
      label="Era"
      hint="Written after the year, such as AR. It may be left out."
      error={faultAt(failure, 'era')}
      bind:value={calendar.era}
    />
  </div>
  <TextField
    label="Days of the week"
    hint="As many as you like, with commas between."
    error={faultAt(failure, 'weekdays')}
    bind:value={draft.week}
  />
  <LeapYears {failure} bind:leap={calendar.leap} />
  <Months {saved} {failure} bind:calendar={draft.calendar} />

  {#snippet panel()}
    {#if preview}
      {const { leaf } = $derived(preview)}
      <div class="row spread">
        <h3>{leaf.title}</h3>
        <MonthPager {leaf} onselect={(chosen) => (day = chosen)} />
      </div>
      <MonthGrid {leaf} selected={day ?? leaf.today} onselect={(chosen) => (day = chosen)} />
      {#if !leaf.festival}
        <SelectField
          label="This month begins on"
          options={leaf.weekdays.map((label, value) => ({ value, label }))}
          bind:value={() => leaf.lead, (lead) => (calendar.firstWeekday += lead - leaf.lead)}
        />
      {/if}
      <p>Today is <strong>{preview.today.full}</strong>.</p>
      <p class="soft">A year has {preview.year}.</p>
    {/if}
  {/snippet}
  {#snippet panelFooter()}
    {#if isResumed(draft)}<p class="small soft">
        What you typed before is still here. Cancel clears it.
      </p>{/if}
    {#if problem}<Notice tone="warning">{problem}</Notice>{/if}
    <Button variant="primary" wide disabled={Boolean(problem)} onclick={save}>
      Use this calendar
    </Button>
    <Button variant="quiet" wide onclick={leave}>Cancel</Button>
  {/snippet}
</Page>
