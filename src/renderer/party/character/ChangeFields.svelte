<script lang="ts">
  import { live } from '../../backend/live.svelte.ts'
  import DateField from '../../dates/DateField.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import SelectField from '../../ui/SelectField.svelte'
  import TextField from '../../ui/TextField.svelte'

  /** The fields of an injury, of its healing, or of a lasting change to an ability. */
  interface Props {
    terms: {
      kind: 'injury' | 'recovery' | 'ability'
      name?: string
      ability?: string | null
      by?: number | null
      date?: string | number
    }
  }

  let { terms = $bindable() }: Props = $props()

  const rules = live('rules.get')
  const today = live('calendar.today')
  const isInjury = $derived(terms.kind === 'injury')
  const abilities = $derived(
    rules.value?.abilities.list.map(({ id, name }) => ({ value: id, label: name })) ?? [],
  )
</script>

{#if terms.kind !== 'recovery'}
  <TextField
    label={isInjury ? 'Injury' : 'Cause'}
    name="name"
    placeholder={isInjury ? 'Broken arm' : 'Drank from the fountain'}
    hint="Players see this, but for what is between %% and %%."
    bind:value={terms.name}
  />
  {#if abilities.length > 0}
    <div class="columns">
      <SelectField
        label="Ability"
        name="ability"
        options={[...(isInjury ? [{ value: null, label: 'None' }] : []), ...abilities]}
        bind:value={terms.ability}
      />
      {#if terms.ability}
        <NumberField
          label="Changes by"
          name="by"
          hint={isInjury ? 'Such as −1, until it heals.' : 'Such as +1 or −2, for good.'}
          bind:value={terms.by}
        />
      {/if}
    </div>
  {/if}
{/if}
{#if today.value}
  <DateField
    label="Date"
    name="date"
    example="Left empty, it is dated for you."
    bind:value={() => String(terms.date ?? ''), (date) => (terms.date = date)}
  />
{/if}
