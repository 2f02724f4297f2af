<script lang="ts">
  import { untrack } from 'svelte'
  import type { Category } from '../../../rules/ruleset/schema.ts'
  import { call } from '../../backend/call.svelte.ts'
  import { kept } from '../../backend/kept.svelte.ts'
  import Segmented from '../../ui/Segmented.svelte'
  import SelectField from '../../ui/SelectField.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { offered, type Reach, type RuleDialogProps } from '../amending.ts'
  import AmendDialog from './AmendDialog.svelte'
  import ArchivedField from './ArchivedField.svelte'
  import ToggleChips from './ToggleChips.svelte'

  /** With a skill or a category alone, it edits that. With neither, it adds one or the other. */
  interface Props extends RuleDialogProps {
    category?: Category
    skill?: Category['skills'][number]
  }

  let { rules, category, skill, onsaved, ...dialog }: Props = $props()

  const categories = $derived(rules.skills?.categories ?? [])
  const entry = untrack(() => skill ?? category)
  const draft = kept(
    () => `skill ${entry?.id ?? ''}`,
    () => ({
      id: entry?.id,
      name: entry?.name ?? '',
      archived: entry?.archived ?? false,
      sort: skill || (!category && categories[0]) ? 'skill' : 'category',
      categoryId: category?.id ?? offered(categories)[0]?.value ?? '',
      group: category?.group ?? '',
      classes: rules.classes
        .filter((each) => each.categories.includes(entry?.id ?? ''))
        .map(({ id }) => id),
    }),
  )
  const { sort, categoryId, group, classes, ...edit } = $derived(draft)
  const groups = $props.id()

  async function save(from: Reach): Promise<void> {
    const saved = onsaved
    const { id } = await (sort === 'skill'
      ? call('rules.saveSkill', { ...edit, categoryId, from })
      : call('rules.saveCategory', { ...edit, group, classes, from }))
    await saved?.(id)
  }
</script>

<AmendDialog
  {draft}
  {...dialog}
  title={entry?.name ?? 'Add a skill or category'}
  submitLabel={entry ? undefined : 'Add'}
  onsubmit={save}
>
  <TextField label="Name" name="name" bind:value={draft.name} />
  {#if !entry}
    <Segmented
      label="What it is"
      options={[
        { value: 'skill', label: 'A skill', disabled: categories.length === 0 },
        { value: 'category', label: 'A category' },
      ]}
      bind:value={draft.sort}
    />
  {/if}
  {#if sort === 'category'}
    <TextField label="Listed under" name="group" list={groups} bind:value={draft.group} />
    <datalist id={groups}>
      {#each new Set(categories.flatMap((each) => each.group ?? [])) as value (value)}
        <option {value}></option>
      {/each}
    </datalist>
    <ToggleChips
      label="Classes with access"
      options={offered(rules.classes, classes)}
      bind:value={draft.classes}
    />
  {:else if !entry}
    <SelectField label="Category" options={offered(categories)} bind:value={draft.categoryId} />
  {/if}
  {#if entry}<ArchivedField bind:checked={draft.archived} />{/if}
</AmendDialog>
