<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { PartView, Plan } from '../../campaign/prep/plan.ts'
  import { act } from '../backend/act.ts'
  import { offerUndo } from '../backend/undo.ts'
  import type { LineEntry } from '../lines/line-entry.svelte.ts'
  import LineRow from '../lines/LineRow.svelte'
  import NewLines from '../lines/NewLines.svelte'
  import { findFigure, foeFigure } from '../lines/readings.ts'
  import IconButton from '../ui/IconButton.svelte'
  import Table from '../ui/Table.svelte'
  import Tag from '../ui/Tag.svelte'

  let { part, plan, entry }: { part: PartView; plan: Plan; entry: LineEntry } = $props()

  const isFoes = $derived(entry.kind === 'plannedFoes')
  const rows = $derived(
    isFoes
      ? part.foes.map((foe) => ({
          ...foe,
          ...foeFigure(foe.xp, plan.earns),
          tag: foe.rating,
          card: { of: 'monsters', name: foe.name, rating: foe.rating, id: foe.monsterId } as const,
          aside: foe.ratingInBestiary && `${foe.ratingInBestiary} in the bestiary`,
        }))
      : part.loot.map((find) => ({
          ...find,
          ...findFigure(find, plan.earns),
          tag: [
            find.each && `${find.each} each`,
            find.magic && 'magic',
            find.befell,
            find.taker && `to ${find.taker}`,
          ]
            .filter(Boolean)
            .join(' · '),
          card: { of: 'item', name: find.name } as const,
          aside: null,
        })),
  )

  async function remove(id: number): Promise<void> {
    if (!(await act('prep.removeLine', { id }))) return
    entry.field?.focus({ preventScroll: true })
    await offerUndo()
  }
</script>

<Table label="{isFoes ? 'Foes' : 'Treasure'} of {part.name}">
  {#each rows as row (row.id)}
    <LineRow
      kind={entry.kind}
      into={entry.into}
      {row}
      card={row.card}
      figure={row.figure}
      incomplete={row.incomplete}
      columns={3}
    >
      {#snippet tags()}
        {#if row.tag}<Tag>{row.tag}</Tag>{/if}
        {#if row.aside}<span class="soft small">{row.aside}</span>{/if}
      {/snippet}
      {#snippet menu()}
        <IconButton icon={X} label="Remove {row.text}" onclick={() => remove(row.id)} />
      {/snippet}
    </LineRow>
  {/each}
  {#snippet footer()}
    <NewLines
      {entry}
      label="Add {isFoes ? 'foes' : 'treasure'} to {part.name}"
      placeholder={isFoes
        ? `Type a foe, such as ${plan.foeExample}`
        : `Type a find, such as ${plan.lootExample}`}
    />
  {/snippet}
</Table>
