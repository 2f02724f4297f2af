<script lang="ts">
  import { figure } from '../../wording/words.ts'
  import ShowMore from '../ui/ShowMore.svelte'
  import Table from '../ui/Table.svelte'
  import Tabs from '../ui/Tabs.svelte'
  import type { Import, Line } from './import.svelte.ts'
  import LineRow from './LineRow.svelte'

  let { job, name, lines }: { job: Import; name: string; lines: Line[] } = $props()

  const PAGE = 50

  const isAdded = $derived(job.stage === 'added')

  function isIn(group: string, { fate, cautions }: Line): boolean {
    return group === 'cautions' ? cautions.length > 0 : fate === group
  }

  /** A row stays where it is when it is answered or unticked, so that the next click finds its mark. */
  function staysIn(group: string, { fate, choice, doubts }: Line): boolean {
    if (isAdded) return false
    return group === 'doubt'
      ? Boolean(doubts)
      : group === 'new' && fate === 'skipped' && Boolean(choice)
  }

  const groups = $derived(
    [
      { value: 'doubt', label: isAdded ? 'Not confirmed' : 'To confirm' },
      { value: 'unread', label: 'Cannot be read' },
      { value: 'new', label: isAdded ? 'Added' : 'To add' },
      { value: 'cautions', label: 'Warnings' },
      { value: 'known', label: 'Here already' },
      { value: 'skipped', label: 'Skipped' },
    ]
      .map(({ value, label }) => {
        const members = lines.filter((line) => isIn(value, line) || staysIn(value, line))
        const count = members.filter((line) => isIn(value, line)).length
        return { value, members, count, label: `${label} (${figure(count)})` }
      })
      .filter(({ value, members, count }) => (value === 'doubt' ? count : members.length) > 0),
  )
  let chosen = $state<string>()
  let most = $state(PAGE)
  const group = $derived(groups.find(({ value }) => value === chosen) ?? groups[0])
</script>

{#if group}
  <Tabs
    label="Rows of {name}"
    options={groups}
    bind:value={() => group.value, (value) => ([chosen, most] = [value, PAGE])}
  >
    <Table label="{name}: {group.label}">
      {#each group.members.slice(0, most) as line, n (n)}
        <LineRow {job} {name} {line} />
      {/each}
    </Table>
    <ShowMore count={group.members.length} bind:limit={most} />
  </Tabs>
{/if}
