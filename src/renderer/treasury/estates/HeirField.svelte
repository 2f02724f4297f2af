<script lang="ts">
  import type { Estate } from '../../../campaign/party/estate.ts'
  import type { Heir } from '../../../campaign/treasury/terms.ts'
  import Checkbox from '../../ui/Checkbox.svelte'
  import SelectField from '../../ui/SelectField.svelte'
  import { FUND } from '../holders/holders.ts'
  import { DEBTS_TOO } from '../transactions/forms.ts'

  /** What becomes of a character's belongings. It asks nothing of one who has none. */
  interface Props {
    estate: Estate
    name: string
    /** The label of the option in which nobody inherits, if there is one. */
    unclaimed?: string
    heir: Heir | undefined
  }

  let { estate, name, unclaimed, heir = $bindable() }: Props = $props()

  const { belongings, heirs, hasDebts } = $derived(estate)

  function choose(to: number | null): void {
    heir = to === null ? undefined : { debts: true, ...heir, to }
  }
</script>

{#if belongings.length > 0}
  <SelectField
    label="{name}’s belongings"
    name="heir"
    hint={belongings.join(' · ')}
    options={[
      ...(unclaimed ? [{ value: null, label: unclaimed }] : []),
      ...heirs.map(({ id, name }) => ({
        value: id,
        label: `To ${id === FUND ? 'the party' : name}`,
      })),
    ]}
    bind:value={() => heir?.to ?? null, choose}
  />
  {#if heir && hasDebts}<Checkbox label={DEBTS_TOO} bind:checked={heir.debts} />{/if}
{/if}
