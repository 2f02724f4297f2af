<script lang="ts">
  import { untrack } from 'svelte'
  import type { CharacterClass } from '../../../rules/ruleset/schema.ts'
  import { call } from '../../backend/call.svelte.ts'
  import Checkbox from '../../ui/Checkbox.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import SelectField from '../../ui/SelectField.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { offered, type Reach, type RuleDialogProps } from '../amending.ts'
  import AmendDialog from './AmendDialog.svelte'
  import ArchivedField from './ArchivedField.svelte'
  import { anyClassHas, draftOf, primesOf, proficienciesOf, swapPrime } from './class-draft.ts'
  import ClassBonuses from './ClassBonuses.svelte'
  import ToggleChips from './ToggleChips.svelte'

  let { rules, entry, onsaved, ...dialog }: RuleDialogProps & { entry?: CharacterClass } = $props()

  const classOf = (id?: string): CharacterClass =>
    rules.classes.find((each) => each.id === id) ?? (rules.classes[0] as CharacterClass)

  const edit = $state(
    untrack(() => ({
      id: entry?.id,
      name: entry?.name ?? '',
      archived: entry?.archived ?? false,
      like: entry?.id ?? offered(rules.classes)[0]?.value,
      sameOptions: true,
    })),
  )
  let draft = $state(untrack(() => draftOf(rules, classOf(edit.like))))

  const ownList = $derived(rules.lists.find((list) => list.class === edit.like))
  const abilities = $derived(offered(rules.abilities.list))
  const dice = $derived(
    [...new Set([4, 6, 8, 10, 12, draft.hitDie ?? 4])].map((value) => ({
      value,
      label: `d${value}`,
    })),
  )

  async function save(from: Reach): Promise<void> {
    const saved = onsaved
    const { id } = await call('rules.saveClass', {
      ...edit,
      ...draft,
      hpAfterDice: draft.hpAfterDice ?? undefined,
      proficiencies: proficienciesOf(draft),
      from,
    })
    await saved?.(id)
  }
</script>

<AmendDialog
  {...dialog}
  title={entry?.name ?? 'Add a class'}
  width={580}
  submitLabel={entry ? undefined : 'Add'}
  onsubmit={save}
>
  <div class="columns">
    <TextField label="Name" name="name" bind:value={edit.name} />
    {#if !entry}
      <SelectField
        label="Based on"
        hint="It gains what that class gains, when it does."
        options={offered(rules.classes)}
        bind:value={edit.like}
        onchange={(id) => (draft = draftOf(rules, classOf(id)))}
      />
    {/if}
  </div>
  {#if !entry && ownList}
    <Checkbox
      label="Start its own list with the {ownList.name}"
      hint="Otherwise the list starts empty, for you to fill."
      bind:checked={edit.sameOptions}
    />
  {/if}
  {#if anyClassHas(rules, 'hitDie')}
    <div class="columns">
      <SelectField label="Hit Die" options={dice} bind:value={draft.hitDie} />
      {#if anyClassHas(rules, 'fixedHp')}
        <NumberField
          label="Fixed {rules.hitPoints.name}, in place of a roll"
          name="fixedHp"
          step="1"
          min="1"
          bind:value={draft.fixedHp}
        />
      {/if}
      {#if anyClassHas(rules, 'hpAfterDice')}
        <NumberField
          label="{rules.hitPoints.name} a level once dice stop"
          name="hpAfterDice"
          step="1"
          min="0"
          bind:value={draft.hpAfterDice}
        />
      {/if}
    </div>
  {/if}
  {#if draft.primeRequisites.length > 0}
    <div class="columns">
      {#each primesOf(draft) as prime, n (n)}
        <SelectField
          label={n === 0 ? 'Prime requisite' : 'And'}
          options={abilities}
          bind:value={() => prime, (id) => swapPrime(draft, prime, id)}
        />
      {/each}
    </div>
  {/if}
  {#if anyClassHas(rules, 'primary')}
    {#each draft.primary.length > 0 ? draft.primary : [[]] as all, n (n)}
      <ToggleChips
        label={n === 0 ? 'Primary abilities, for multiclassing' : 'Or else'}
        options={abilities}
        bind:value={
          () => all, (ids) => draft.primary.splice(n, 1, ...(ids.length > 0 ? [ids] : []))
        }
      />
    {/each}
  {/if}
  {#each Object.keys(draft.proficiencies) as heading (heading)}
    <TextField label={heading} bind:value={draft.proficiencies[heading]} />
  {/each}
  {#if anyClassHas(rules, 'abilities')}
    <ToggleChips label="Class abilities" options={abilities} bind:value={draft.abilities} />
  {/if}
  {#if rules.skills}
    <ToggleChips
      label="Gives access to"
      options={offered(rules.skills.categories, draft.categories)}
      bind:value={draft.categories}
    />
  {/if}
  {#if rules.steps.some(({ kind }) => kind === 'class-bonuses')}
    <ClassBonuses {rules} bind:bonuses={draft.bonuses} />
  {/if}
  {#if entry}<ArchivedField bind:checked={edit.archived} />{/if}
</AmendDialog>
