<script lang="ts">
  import { figure } from '../../wording/words.ts'
  import ShowMore from '../ui/ShowMore.svelte'
  import Table from '../ui/Table.svelte'
  import Tabs from '../ui/Tabs.svelte'
  import type { Line } from './import.svelte.ts'

  let { name, lines, isAdded }: { name: string; lines: Line[]; isAdded: boolean } = $props()

  const PAGE = 50

  const groups = $derived(
    [
      { value: 'unread', label: 'Cannot be read' },
      { value: 'new', label: isAdded ? 'Added' : 'To add' },
      { value: 'cautions', label: 'Warnings' },
      { value: 'known', label: 'Here already' },
      { value: 'skipped', label: 'Skipped' },
    ]
      .map(({ value, label }) => {
        const members = lines.filter(({ fate, cautions }) =>
          value === 'cautions' ? cautions.length > 0 : fate === value,
        )
        return { value, members, label: `${label} (${figure(members.length)})` }
      })
      .filter(({ members }) => members.length > 0),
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
      {#each group.members.slice(0, most) as { place, fate, label, detail, cautions }, n (n)}
        <tr>
          <td class="what">
            {#if label}<span>{label}</span>{/if}
            <span class={{ soft: label, small: label }}>{place}</span>
          </td>
          <td>
            <span class={{ danger: fate === 'unread' }}>{detail}</span>
            {#each cautions as caution, k (k)}<span class="caution small">{caution}</span>{/each}
          </td>
        </tr>
      {/each}
    </Table>
    <ShowMore count={group.members.length} bind:limit={most} />
  </Tabs>
{/if}

<style>
  td {
    padding-block: var(--space-1);
    overflow-wrap: anywhere;
  }

  span {
    display: block;
  }

  .what {
    width: 40%;
  }

  .caution {
    color: var(--gold);
  }
</style>
