<script lang="ts">
  import type { LoggedFoe } from '../../campaign/records/foes.ts'
  import type { SessionView } from '../../campaign/sessions/view.ts'
  import { act } from '../backend/act.ts'
  import { removeRow } from '../corrections/remove-row.ts'
  import type { LineEntry } from '../lines/line-entry.svelte.ts'
  import LineRow from '../lines/LineRow.svelte'
  import NewLines from '../lines/NewLines.svelte'
  import { foeFigure, OUTCOMES } from '../lines/readings.ts'
  import Menu from '../ui/Menu.svelte'
  import Section from '../ui/Section.svelte'
  import Table from '../ui/Table.svelte'
  import Tag from '../ui/Tag.svelte'
  import type { MenuItem } from '../ui/types.ts'
  import ChoiceCell from './ChoiceCell.svelte'

  let { session, entry }: { session: SessionView; entry: LineEntry } = $props()

  type Outcome = LoggedFoe['outcome']

  const { foes, foeXp, earns } = $derived(session)

  function outcomeChoices(id: number): MenuItem[] {
    return Object.entries(OUTCOMES).map(([outcome, label]) => ({
      label,
      action: () => act('foes.setOutcome', { id, outcome: outcome as Outcome }),
    }))
  }

  async function remove(id: number): Promise<void> {
    if (await removeRow('foes.remove', id)) entry.field?.focus({ preventScroll: true })
  }
</script>

<Section
  title="Foes overcome"
  figure={foes.length > 0 ? foeFigure(foeXp, earns).figure : undefined}
>
  <Table label="Foes overcome">
    {#each foes as foe (foe.id)}
      <LineRow
        kind="foes"
        into={entry.into}
        row={foe}
        card={{ of: 'monsters', name: foe.name, rating: foe.rating }}
        {...foeFigure(foe.xp, earns)}
        columns={4}
      >
        {#snippet tags()}
          {#if foe.rating}<Tag>{foe.rating}</Tag>{/if}
        {/snippet}
        <ChoiceCell
          label="Outcome for {foe.text}"
          chosen={OUTCOMES[foe.outcome]}
          items={outcomeChoices(foe.id)}
        />
        {#snippet menu(edit)}
          <Menu
            label="More for {foe.text}"
            items={[
              { label: 'Edit the line', action: edit },
              { label: 'Remove', danger: true, action: () => remove(foe.id) },
            ]}
          />
        {/snippet}
      </LineRow>
    {/each}
    {#snippet footer()}
      <NewLines
        {entry}
        label="Add foes"
        placeholder="Type a foe, such as {session.foeExample}"
        keys="Mod 3"
      />
    {/snippet}
  </Table>
</Section>
