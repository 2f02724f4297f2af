<script lang="ts">
  import type { Option } from '../../../rules/ruleset/schema.ts'
  import { alphabetically } from '../../../wording/matching.ts'
  import { call } from '../../backend/call.svelte.ts'
  import { kept } from '../../backend/kept.svelte.ts'
  import Checkbox from '../../ui/Checkbox.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import SelectField from '../../ui/SelectField.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { offered, type Reach, type RuleDialogProps } from '../amending.ts'
  import AmendDialog from './AmendDialog.svelte'
  import ArchivedField from './ArchivedField.svelte'
  import ToggleChips from './ToggleChips.svelte'

  let {
    rules,
    listIds,
    option,
    onsaved,
    ...dialog
  }: RuleDialogProps & { listIds: string[]; option?: Option } = $props()

  const edit = kept(
    () => `option ${option?.id ?? listIds}`,
    () => ({
      id: option?.id,
      listId: listIds[0] ?? '',
      name: option?.name ?? '',
      archived: option?.archived ?? false,
      repeatable: option?.repeatable ?? false,
      requires: [...(option?.requires ?? [])],
      hpPerLevel: option?.hpPerLevel ?? (0 as number | null),
      categories: [...(option?.categories ?? [])],
    }),
  )
  const lists = $derived(rules.lists.filter(({ id }) => listIds.includes(id)))
  const others = $derived([
    ...new Map(
      rules.lists
        .flatMap((list) => offered(list.options, edit.requires))
        .filter(({ value }) => value !== option?.id)
        .map((other) => [other.value, other]),
    ).values(),
  ])

  async function save(from: Reach): Promise<void> {
    const saved = onsaved
    const { id } = await call('rules.saveOption', {
      ...edit,
      hpPerLevel: edit.hpPerLevel ?? 0,
      from,
    })
    await saved?.(id)
  }
</script>

<AmendDialog
  draft={edit}
  {...dialog}
  title={option?.name ?? `Add to ${lists.length === 1 ? lists[0]?.name : 'the rules'}`}
  submitLabel={option ? undefined : 'Add'}
  onsubmit={save}
>
  <TextField label="Name" name="name" bind:value={edit.name} />
  {#if lists.length > 1}
    <SelectField label="List" options={offered(lists)} bind:value={edit.listId} />
  {/if}
  <div class="columns">
    <SelectField
      label="Needs"
      options={[
        { value: '', label: 'Nothing' },
        ...others.toSorted((a, b) => alphabetically(a.label, b.label)),
      ]}
      bind:value={
        () => edit.requires[0] ?? '',
        (id) => (edit.requires = id ? [id, ...edit.requires.slice(1)] : [])
      }
    />
    <NumberField
      label="Extra {rules.hitPoints.name} a level"
      name="hpPerLevel"
      bind:value={edit.hpPerLevel}
    />
  </div>
  {#if rules.skills}
    <ToggleChips
      label="Gives access to"
      options={offered(rules.skills.categories, edit.categories)}
      bind:value={edit.categories}
    />
  {/if}
  <Checkbox label="May be taken more than once" bind:checked={edit.repeatable} />
  {#if option}<ArchivedField bind:checked={edit.archived} />{/if}
</AmendDialog>
