<script lang="ts">
  import type { SessionView } from '../../campaign/sessions/view.ts'
  import { act } from '../backend/act.ts'
  import SelectField from '../ui/SelectField.svelte'

  let { session }: { session: SessionView } = $props()

  const VENTURES = [
    { value: 'ordinary', label: 'An expedition' },
    { value: 'dangerous', label: 'A dangerous expedition' },
    { value: 'none', label: 'No expedition' },
  ] as const

  let venture = $derived(session.venture)

  async function mark(): Promise<void> {
    if (!(await act('awards.markVenture', { sessionId: session.id, venture })))
      venture = session.venture
  }
</script>

<SelectField
  label="What this session counts as"
  hideLabel
  options={VENTURES}
  onchange={mark}
  bind:value={venture}
/>
