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

  const parsed = live('calendar.read', () => (value.trim() ? { date: value, after } : undefined))
  // A half-typed date is not an error yet, so the parser's message is shown as a hint.
  const hint = $derived(
    parsed.value
      ? `${parsed.value.full} · ${parsed.value.distance}`
      : (parsed.error?.message ?? example),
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
