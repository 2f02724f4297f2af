<script lang="ts">
  import { sessionName } from '../../wording/sessions.ts'
  import { call } from '../backend/call.svelte.ts'
  import { kept } from '../backend/kept.svelte.ts'
  import { live } from '../backend/live.svelte.ts'
  import WhoIsFree from '../downtime/WhoIsFree.svelte'
  import { ENTRY_KINDS } from '../links/calendar-kinds.ts'
  import { sessionHref } from '../links/sessions.ts'
  import Checkbox from '../ui/Checkbox.svelte'
  import Form from '../ui/Form.svelte'
  import Section from '../ui/Section.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import TextField from '../ui/TextField.svelte'
  import Agenda from './Agenda.svelte'
  import DayEntry from './DayEntry.svelte'
  import KindIcon from './KindIcon.svelte'

  let { day }: { day: number } = $props()

  const view = live('calendar.day', () => ({ day }))
  const agenda = live('calendar.agenda')
  const draft = kept(
    () => 'calendar entry',
    () => ({ title: '', kind: 'event' as 'event' | 'deadline', shared: false }),
  )
  let panel = $state<HTMLElement>()

  export function write(): void {
    panel?.querySelector<HTMLElement>('[data-field="title"]')?.focus()
  }

  async function add(): Promise<void> {
    const { title } = draft
    await call('calendar.add', { ...draft, date: day })
    // Reset each time, so that a secret entered after a shared entry is not shared by accident.
    draft.shared = false
    if (draft.title === title) draft.title = ''
  }

  function backToGrid({ key }: KeyboardEvent): void {
    if (key === 'Escape') document.querySelector<HTMLElement>(`[data-day="${day}"]`)?.focus()
  }
</script>

{#if view.value}
  {const { date, sessions, entries, dues, roster } = $derived(view.value)}
  <div bind:this={panel} class="stack" style:--gap="var(--space-5)">
    <div class="stack">
      <div>
        <h3>{date.full}</h3>
        <p class="distance soft">{date.distance}</p>
      </div>
      {#if sessions.length + entries.length + dues.length > 0}
        <ul class="stack" style:--gap="var(--space-2)" aria-label="On this day">
          {#each sessions as session (session.id)}
            <li class="row">
              <KindIcon kind="session" /><a href={sessionHref(session)}>{sessionName(session)}</a>
            </li>
          {/each}
          {#each entries as entry (entry.id)}<DayEntry {entry} date={date.text} />{/each}
          {#each dues as { kind, id, title } (`${kind} ${id}`)}
            <li class="row"><KindIcon {kind} />{title}</li>
          {/each}
        </ul>
      {/if}
      <Form onsubmit={add}>
        <TextField
          label="Add to this day"
          name="title"
          hideLabel
          placeholder="Add an event or a deadline"
          onkeydown={backToGrid}
          bind:value={draft.title}
        />
        <div class="row spread wrap">
          <Segmented label="Kind" options={ENTRY_KINDS} bind:value={draft.kind} />
          <Checkbox label="Players know" bind:checked={draft.shared} />
        </div>
        <button type="submit" hidden>Add</button>
      </Form>
    </div>

    <WhoIsFree {roster} />
    {#if agenda.value?.coming.length}
      <Section title="Coming up"><Agenda coming={agenda.value.coming} /></Section>
    {/if}
  </div>
{/if}

<style>
  .distance::first-letter {
    text-transform: uppercase;
  }
</style>
