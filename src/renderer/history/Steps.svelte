<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2'
  import Undo from '@lucide/svelte/icons/undo-2'
  import type { TimedStep } from '../../campaign/history/timeline.ts'
  import { localDate } from '../../wording/sessions.ts'
  import { act } from '../backend/act.ts'
  import Button from '../ui/Button.svelte'
  import { formatDay, formatTime } from '../ui/format.ts'
  import Section from '../ui/Section.svelte'
  import Table from '../ui/Table.svelte'
  import Tag from '../ui/Tag.svelte'

  let { steps }: { steps: TimedStep[] } = $props()

  const days = $derived(Map.groupBy(steps, ({ time }) => localDate(new Date(time))))
</script>

{#each days as [day, ofDay] (day)}
  {const title = $derived(day === localDate(new Date()) ? 'Today' : formatDay(day))}
  <Section {title}>
    <Table label="Changes: {title}">
      {#each ofDay as { id, label, time, undone } (id)}
        {const action = $derived(undone ? 'Redo to here' : 'Undo to here')}
        <tr class={{ undone }}>
          <td class="time number soft">{formatTime(time)}</td>
          <td>
            <span class="label">{label}</span>
            {#if undone}<Tag>Undone</Tag>{/if}
          </td>
          <td class="actions">
            <Button
              small
              variant="quiet"
              icon={undone ? Redo : Undo}
              aria-label="{action}: {label}"
              onclick={() => act(undone ? 'history.redoTo' : 'history.undoTo', { id })}
            >
              {action}
            </Button>
          </td>
        </tr>
      {/each}
    </Table>
  </Section>
{/each}

<style>
  .time {
    width: 84px;
  }
  .undone .label {
    margin-right: var(--space-1);
    color: var(--ink-soft);
    text-decoration: line-through;
  }
  /* Pointing at a button marks every change of the day that it would take with it. */
  tr:not(.undone):has(.actions:hover, ~ tr:not(.undone) .actions:hover),
  .undone:has(.actions:hover),
  .undone:has(.actions:hover) ~ .undone {
    background: var(--gold-wash);
  }
</style>
