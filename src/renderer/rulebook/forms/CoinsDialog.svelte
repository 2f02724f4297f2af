<script lang="ts">
  import { untrack } from 'svelte'
  import { call } from '../../backend/call.svelte.ts'
  import { kept } from '../../backend/kept.svelte.ts'
  import SelectField from '../../ui/SelectField.svelte'
  import TextField from '../../ui/TextField.svelte'
  import type { RuleDialogProps } from '../amending.ts'
  import AmendDialog from './AmendDialog.svelte'
  import Rows from './Rows.svelte'

  let { rules, onclose }: RuleDialogProps = $props()

  const { standard, coins: had } = untrack(() => rules.money)
  const draft = kept(
    () => 'coins',
    () => ({ coins: had.map((coin) => ({ ...coin, isNew: false })) }),
  )

  const USES = [
    { value: 'change', label: 'Kept, and given as change' },
    { value: 'kept', label: 'Kept, but not given as change' },
    { value: 'foreign', label: 'Changed when found' },
  ]
</script>

<AmendDialog
  {draft}
  title="Coins"
  description="A worth is in {standard}, as a number or a fraction such as 1/20."
  width={680}
  {onclose}
  onsubmit={(from) =>
    call('rules.setCoins', {
      coins: draft.coins.map(({ id, name, worth, makesChange, foreign }) => ({
        id: id.trim().toLowerCase(),
        name,
        worth,
        makesChange,
        foreign,
      })),
      from,
    })}
>
  <Rows
    label="Coins"
    columns={['Name', 'Written', 'Worth', 'Use']}
    widths="1fr 5.5rem 6rem 15rem"
    adding="Add a coin"
    blank={() => ({ id: '', name: '', worth: '', makesChange: true, foreign: false, isNew: true })}
    removable={({ id, isNew }) => isNew || id !== standard}
    bind:rows={draft.coins}
  >
    {#snippet cells(coin, n)}
      {const isStandard = $derived(!coin.isNew && coin.id === standard)}
      <TextField
        hideLabel
        label="Name of coin {n + 1}"
        name="coins.{n}.name"
        bind:value={coin.name}
      />
      <TextField
        hideLabel
        label="Abbreviation of coin {n + 1}"
        name="coins.{n}.id"
        disabled={!coin.isNew}
        bind:value={coin.id}
      />
      <TextField
        hideLabel
        label="Worth of coin {n + 1}"
        name="coins.{n}.worth"
        disabled={isStandard}
        bind:value={coin.worth}
      />
      <SelectField
        hideLabel
        label="Use of coin {n + 1}"
        options={USES}
        disabled={isStandard}
        bind:value={
          () => (coin.foreign ? 'foreign' : coin.makesChange ? 'change' : 'kept'),
          (use) => {
            coin.foreign = use === 'foreign'
            if (!coin.foreign) coin.makesChange = use === 'change'
          }
        }
      />
    {/snippet}
  </Rows>
</AmendDialog>
