<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements'
  import { typedWhole } from '../../wording/typed-number.ts'
  import { numberFault, type Limits } from './number-input.ts'

  /** A whole number. Not `type="number"`, which drops what it cannot read and makes 1215 of "12/15". */
  interface Props extends Limits, Omit<HTMLInputAttributes, 'value' | 'type' | keyof Limits> {
    /** Null while it is empty or cannot be read. A form is not sent with text that cannot be. */
    value?: number | null
    /** Told what is wrong once the GM has moved on, since "1,5" may be on its way to "1,500". */
    onfault?: (fault: string | undefined) => void
  }

  let { value = $bindable(), min, max, required, onfault, onkeydown, ...rest }: Props = $props()

  let typed = $state('')
  // The text stands for as long as it is what gave the value.
  const text = $derived(
    (typedWhole(typed) ?? null) === (value ?? null) ? typed : String(value ?? ''),
  )
  const fault = $derived(numberFault(text, { min, max, required }))

  function type(given: string): void {
    typed = given
    value = typedWhole(given) ?? null
    onfault?.(undefined)
  }

  function step(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    onkeydown?.(event)
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key]
    if (!by || event.defaultPrevented) return
    event.preventDefault()
    type(String(Math.min(max ?? Infinity, Math.max(min ?? -Infinity, (value ?? 0) + by))))
  }

  /** In place of the browser's own bubble. */
  function oninvalid(event: Event & { currentTarget: HTMLInputElement }): void {
    event.preventDefault()
    onfault?.(fault)
    event.currentTarget.form?.querySelector<HTMLElement>('input:invalid')?.focus()
  }
</script>

<input
  role="spinbutton"
  autocomplete="off"
  aria-valuenow={value}
  aria-valuemin={min}
  aria-valuemax={max}
  {...rest}
  onkeydown={step}
  onblur={() => onfault?.(fault)}
  {oninvalid}
  bind:value={() => text, type}
  {@attach (input) => input.setCustomValidity(fault ?? '')}
/>
