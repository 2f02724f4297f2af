<script lang="ts">
  import type { TablePreview } from '../../campaign/tables/tables.ts'
  import type { Choices, Role } from '../../rules/tables/layout.ts'
  import { counted } from '../../wording/words.ts'
  import { saveWithDrafts } from '../backend/drafts.svelte.ts'
  import Field from '../ui/Field.svelte'
  import Notice from '../ui/Notice.svelte'
  import SelectField from '../ui/SelectField.svelte'
  import Table from '../ui/Table.svelte'
  import { headingOptions, isInDoubt, ROLES, rowsToShow, SPLITS } from './reading.ts'

  interface Props {
    table: TablePreview
    /** What the GM has chosen so far. */
    chosen: Choices
    onchange: (chosen: Choices) => unknown
  }

  let { table, chosen, onchange }: Props = $props()

  const FIRST_ROWS = 4

  const { cells, layout, doubts } = $derived(table)
  const rows = $derived(rowsToShow(cells.length, layout.headingRows + FIRST_ROWS, doubts))
  const hasRolls = $derived(layout.roles.some((role) => ['range', 'from', 'to'].includes(role)))

  const setRole = (column: number, role: Role): unknown =>
    onchange({ ...chosen, roles: layout.roles.with(column, role) })

  let die = $state<string>()

  async function setDie(): Promise<void> {
    const typed = die
    if (typed === undefined) return
    die = undefined
    await onchange({ ...chosen, die: typed.trim() || undefined })
  }

  saveWithDrafts(setDie)
</script>

<div class="stack">
  {#if doubts.length > 0}
    <Notice tone="warning">{doubts.map(({ question }) => question).join(' ')}</Notice>
  {/if}
  <Table label="Columns">
    {#snippet head()}
      {#each layout.roles as role, column (column)}
        <th>
          <select
            aria-label="Column {column + 1}"
            bind:value={() => role, (to) => setRole(column, to)}
          >
            {#each ROLES as { value, label } (value)}<option {value}>{label}</option>{/each}
          </select>
        </th>
      {/each}
    {/snippet}
    {#each rows as row (row)}
      <tr class={{ heading: row < layout.headingRows }}>
        {#each layout.roles as role, column (column)}
          <td class={['truncate', role, { doubt: isInDoubt(doubts, row, column) }]}>
            {cells[row]?.[column]}
          </td>
        {/each}
      </tr>
    {/each}
  </Table>
  {#if cells.length > rows.length}
    <p class="small soft">And {counted(cells.length - rows.length, 'more row')}.</p>
  {/if}
  <div class="choices">
    <SelectField
      label="Divided by"
      options={SPLITS}
      value={layout.split}
      onchange={(split) => onchange({ split })}
    />
    <SelectField
      label="Heading"
      options={headingOptions(Math.max(3, layout.headingRows))}
      value={layout.headingRows}
      onchange={(headingRows) => onchange({ ...chosen, headingRows })}
    />
    <Field label="Die">
      {#snippet children(control)}
        <input
          {...control}
          bind:value={() => die ?? table.die, (typed) => (die = typed)}
          disabled={!hasRolls && !layout.die && !doubts.some(({ about }) => about === 'die')}
          onchange={setDie}
        />
      {/snippet}
    </Field>
  </div>
</div>

<style>
  th {
    padding: var(--space-1);
  }
  select {
    width: 100%;
    min-width: 84px;
  }
  td {
    max-width: 160px;
  }
  .heading {
    font-weight: 600;
  }
  .ignored {
    color: var(--ink-soft);
    text-decoration: line-through;
  }
  .doubt {
    background: var(--gold-wash);
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-3);
  }
</style>
