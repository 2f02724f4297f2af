<script lang="ts">
  import { live } from '../backend/live.svelte.ts'
  import TextField from '../ui/TextField.svelte'

  interface Props {
    label: string
    name: string
    value: string
    placeholder?: string
    /** The typed date that this one is read from, in place of today. */
    after?: string
    /** Shown while it is empty. */
    example?: string
  }

  let {
    label,
    name,
    value = $bindable(),
    placeholder,
    after,
    example = 'A date, or +3 for three days on.',
  }: Props = $props()

  const reading = live('calendar.read', () => (value.trim() ? { date: value, after } : undefined))
  // A date half typed is no fault yet, so what is wrong with it is only a hint.
  const hint = $derived(
    reading.value
      ? `${reading.value.full} · ${reading.value.distance}`
      : (reading.error?.message ?? example),
  )
</script>

<TextField
  {label}
  {name}
  {placeholder}
  {hint}
  onfocus={({ currentTarget }) => currentTarget.select()}
  bind:value
/>
