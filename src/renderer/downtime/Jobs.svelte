<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import type { JobView } from '../../campaign/downtime/view.ts'
  import { live } from '../backend/live.svelte.ts'
  import { onRequestedAction } from '../links/calendar-query.svelte.ts'
  import Button from '../ui/Button.svelte'
  import Section from '../ui/Section.svelte'
  import Table from '../ui/Table.svelte'
  import CheckDialog from './CheckDialog.svelte'
  import JobDatesDialog from './JobDatesDialog.svelte'
  import JobDialog from './JobDialog.svelte'
  import JobRow from './JobRow.svelte'

  /** `empty` is the message shown while there are no jobs. */
  let { empty }: { empty: string } = $props()

  const MORE = 20
  let past = $state(3)
  const jobs = live('downtime.jobs', () => ({ past }))
  const offers = live('downtime.offers')
  const today = live('calendar.today')
  const people = $derived(offers.value?.people ?? [])
  const likeliest = $derived(people.find(({ picks }) => picks.length > 0) ?? people[0])
  const rows = $derived([...(jobs.value?.open ?? []), ...(jobs.value?.over ?? [])])
  let starting = $state(false)
  let dating = $state.raw<JobView>()
  let rolling = $state.raw<JobView>()

  onRequestedAction('job', () => (starting = true))
</script>

{#snippet earlier()}
  <Button small variant="quiet" onclick={() => (past += MORE)}>Show earlier jobs</Button>
{/snippet}

{#if likeliest || rows.length > 0}
  <Section title="Downtime">
    {#snippet actions()}
      <Button small icon={Plus} disabled={!likeliest} onclick={() => (starting = true)}>
        Start a job
      </Button>
    {/snippet}
    {#if rows.length > 0}
      <Table label="Downtime" footer={jobs.value?.more ? earlier : undefined}>
        {#each rows as job (job.id)}<JobRow
            {job}
            onroll={() => (rolling = job)}
            ondate={today.value ? () => (dating = job) : undefined}
          />{/each}
      </Table>
    {:else}
      <p class="soft">{empty}</p>
    {/if}
  </Section>
{/if}

{#if starting && offers.value && likeliest}
  <JobDialog offers={offers.value} who={likeliest.id} onclose={() => (starting = false)} />
{/if}
{#if rolling}<CheckDialog job={rolling} onclose={() => (rolling = undefined)} />{/if}
{#if dating}<JobDatesDialog job={dating} onclose={() => (dating = undefined)} />{/if}
