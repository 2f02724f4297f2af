<script lang="ts">
  import type { Listed } from '../../rules/library/catalogue.ts'
  import type { EntryKind } from '../../rules/library/schema.ts'
  import { call } from '../backend/call.svelte.ts'
  import { kept } from '../backend/kept.svelte.ts'
  import { ENTRY_KINDS, entryHref } from '../links/library.ts'
  import { go } from '../navigation/router.svelte.ts'
  import Rows from '../rulebook/forms/Rows.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Section from '../ui/Section.svelte'
  import SelectField from '../ui/SelectField.svelte'
  import TextField from '../ui/TextField.svelte'
  import AttackRows from './AttackRows.svelte'
  import type { Show } from './browsing.svelte.ts'
  import { EFFECTS, entryFrom, FIELDS, formOf, GEAR_FIELDS, NAMING } from './form.ts'
  import FormFields from './FormFields.svelte'
  import TierRows from './TierRows.svelte'

  interface Props {
    kind: EntryKind
    /** The GM's entry to change, or the game's to copy. */
    from?: Listed
    /** For a new one. */
    name: string
    show: Show
    onclose: () => void
  }

  let { kind, from, name, show, onclose }: Props = $props()

  const SORTS = [
    { value: 'gear', label: 'Other gear' },
    { value: 'weapon', label: 'A weapon' },
    { value: 'armour', label: 'Armour' },
    { value: 'shield', label: 'A shield' },
  ] as const

  const form = kept(
    () => `entry ${kind} ${from?.id ?? from?.name ?? ''}`,
    () => formOf(kind, from, name),
  )
  const isCopy = $derived(from && !from.id)
  const title = $derived(
    from ? `Change ${isCopy ? 'a copy of ' : ''}${from.name}` : `Add ${ENTRY_KINDS[kind].one}`,
  )
  const description = $derived(
    [
      isCopy && 'Under the same name, it takes the place of the game’s in this campaign.',
      kind !== 'monsters' && 'Players see these figures once they have it by this name.',
    ]
      .filter(Boolean)
      .join(' '),
  )

  async function onsubmit(): Promise<void> {
    const input = entryFrom(kind, $state.snapshot(form), from)
    if (from?.id) return call('library.edit', { ...input, id: from.id })
    go(entryHref({ kind, ...(await call('library.add', input)) }, show))
  }
</script>

<Dialog
  draft={form}
  {title}
  {description}
  submitLabel={from ? 'Save' : 'Add'}
  width={680}
  {onsubmit}
  {onclose}
>
  <div class="columns">
    <TextField label="Name" name="entry.name" bind:value={form.name} />
    {#if kind === 'gear'}<SelectField label="It is" options={SORTS} bind:value={form.sort} />{/if}
  </div>
  <FormFields rows={FIELDS[kind]} bind:values={form.values} />
  {#if kind === 'gear'}<FormFields rows={GEAR_FIELDS[form.sort]} bind:values={form.values} />{/if}
  {#if kind === 'monsters'}<AttackRows bind:rows={form.attacks} />{/if}
  {#if kind === 'spells'}<TierRows bind:rows={form.tiers} />{/if}
  <FormFields rows={NAMING} bind:values={form.values} />
  {#if kind === 'gear' || kind === 'magic'}
    <Section title="Bonuses while it is worn">
      <FormFields rows={EFFECTS} within="entry.effects" bind:values={form.effects} />
    </Section>
  {/if}
  <Rows
    label="Other figures"
    columns={form.facts.length > 0 ? ['Figure', 'Is'] : []}
    widths="minmax(0, 1fr) minmax(0, 3fr)"
    adding="Add another figure"
    blank={() => ({ label: '', text: '' })}
    bind:rows={form.facts}
  >
    {#snippet cells(row, n)}
      <TextField label="Figure {n + 1}" hideLabel bind:value={row.label} />
      <TextField label="Figure {n + 1} is" hideLabel bind:value={row.text} />
    {/snippet}
  </Rows>
</Dialog>
