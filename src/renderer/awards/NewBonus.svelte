<script lang="ts">
  import { call } from '../backend/call.svelte.ts'
  import Dialog from '../ui/Dialog.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import SelectField from '../ui/SelectField.svelte'
  import TextField from '../ui/TextField.svelte'

  interface Props {
    sessionId: number
    characters: { id: number; name: string }[]
    onclose: () => void
  }

  let { sessionId, characters, onclose }: Props = $props()

  let characterId = $state<number | null>(null)
  let xp = $state<number | null>(null)
  let reason = $state('')
</script>

<Dialog
  title="Add a bonus"
  submitLabel="Add the bonus"
  onsubmit={() => call('awards.addBonus', { sessionId, characterId, xp: xp ?? 0, reason })}
  {onclose}
>
  <div class="columns">
    <SelectField
      label="For"
      options={[
        { value: null, label: 'The pool, to be divided' },
        ...characters.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      bind:value={characterId}
    />
    <NumberField name="xp" label="XP" hint="A minus takes XP away." bind:value={xp} />
  </div>
  <TextField name="reason" label="Reason" bind:value={reason} />
</Dialog>
