<script lang="ts">
  import type { Snippet } from 'svelte'
  import { act } from '../backend/act.ts'
  import { live } from '../backend/live.svelte.ts'
  import Button from '../ui/Button.svelte'

  interface Props {
    characterId: number
    optionId: string
    /** Its place among their untrained picks of the same option, from 0. */
    nth: number
    /** The ways to train it at once, which are offered while it is not in training. */
    children: Snippet
  }

  let { characterId, optionId, nth, children }: Props = $props()

  const today = live('calendar.today')
  const jobs = live('downtime.jobs', () => ({ characterId, past: 0 }))
  const job = $derived(
    jobs.value?.open.filter(({ plan }) => plan.kind === 'training' && plan.optionId === optionId)[
      nth
    ],
  )
</script>

{#if job}
  <Button small onclick={() => act('downtime.finish', { id: job.id })}>Mark trained now</Button>
  <span class="soft">In training until {job.due?.short}</span>
{:else if jobs.value}
  {@render children()}
  {#if today.value}
    <Button
      small
      variant="primary"
      onclick={() => act('downtime.begin', { characterId, job: { kind: 'training', optionId } })}
    >
      Pay and begin training
    </Button>
  {/if}
{/if}
