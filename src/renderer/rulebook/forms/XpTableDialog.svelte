<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus'
  import Plus from '@lucide/svelte/icons/plus'
  import { untrack } from 'svelte'
  import { figure } from '../../../wording/words.ts'
  import { call } from '../../backend/call.svelte.ts'
  import Button from '../../ui/Button.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import SelectField from '../../ui/SelectField.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { offered, type Reach, type RuleDialogProps } from '../amending.ts'
  import AmendDialog from './AmendDialog.svelte'

  let { rules, onclose }: RuleDialogProps = $props()

  const common = $derived(rules.levels.slice(1).map(({ xp }) => xp ?? 0))
  const tables = $derived([
    ...(common.length > 0 || rules.classes.some(({ xp }) => !xp)
      ? [{ value: '', label: 'The game’s table' }]
      : []),
    ...offered(rules.classes),
  ])

  let classId = $state(untrack(() => tables[0]?.value ?? ''))
  const own = $derived(rules.classes.find(({ id }) => id === classId)?.xp)
  const fresh = () => ({ isOwn: own !== undefined, xp: (own ?? common).map(figure) })
  let draft = $state(fresh())
  const isTyped = $derived(!classId || draft.isOwn)

  function save(from: Reach): unknown {
    return call('rules.setXpTable', {
      classId: classId || undefined,
      xp: isTyped ? draft.xp : null,
      from,
    })
  }
</script>

<AmendDialog
  title="The XP table"
  description={rules.advancement.xpOnLevel === 'kept'
    ? 'The total XP that each level needs. Nobody loses a level already taken.'
    : 'The XP that each level costs.'}
  width={600}
  {onclose}
  onsubmit={save}
>
  <SelectField
    label="For"
    options={tables}
    bind:value={classId}
    onchange={() => (draft = fresh())}
  />
  {#if classId && common.length > 0}
    <Checkbox label="This class has a table of its own" bind:checked={draft.isOwn} />
  {/if}
  {#if isTyped}
    <div class="levels">
      {#each draft.xp.keys() as n (n)}
        <TextField
          label="Level {n + 2}"
          name="xp.{n}"
          inputmode="numeric"
          bind:value={draft.xp[n]}
        />
      {/each}
    </div>
    <div class="row">
      <Button small variant="quiet" icon={Plus} onclick={() => draft.xp.push('')}>
        Add a level
      </Button>
      <Button
        small
        variant="quiet"
        icon={Minus}
        disabled={draft.xp.length < 2}
        onclick={() => draft.xp.pop()}
      >
        Drop the top level
      </Button>
    </div>
  {/if}
</AmendDialog>

<style>
  .levels {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    align-items: start;
    gap: var(--space-2);
  }
</style>
