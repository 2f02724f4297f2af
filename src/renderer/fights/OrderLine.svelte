<script lang="ts">
  import CornerDownLeft from '@lucide/svelte/icons/corner-down-left'
  import { live } from '../backend/live.svelte.ts'
  import { takeFocus } from '../ui/focus.ts'
  import type { Orders } from './orders.svelte.ts'

  let { orders }: { orders: Orders } = $props()

  const id = $props.id()
  const reading = live('fight.read', () => ({
    id: orders.id,
    text: orders.text,
    chosenId: orders.chosen?.id,
  }))
  const fault = $derived(orders.refusal ?? reading.error?.message)
  const whom = $derived(orders.chosen?.name)

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (event.isComposing || event.defaultPrevented) return
    if (step) {
      event.preventDefault()
      orders.step(step)
    } else if (event.key === 'Escape') orders.text = ''
    else if (event.key === 'Enter' && !event.repeat) {
      const text = orders.text.trim()
      orders.text = ''
      orders.give(text)
    }
  }
</script>

<div class="order row">
  <input
    aria-label="Order"
    aria-describedby={id}
    aria-invalid={Boolean(orders.refusal)}
    autocomplete="off"
    spellcheck="false"
    maxlength="300"
    placeholder={orders.fight.round === 0
      ? `Initiative for ${whom}`
      : `Damage to ${whom}, or an order`}
    {onkeydown}
    bind:this={orders.field}
    bind:value={orders.text}
    {@attach takeFocus}
  />
  <span {id} class={['row soft', fault && 'small']}>
    {#if orders.refusal}<span class="danger" role="alert">{fault}</span>
    {:else if fault}{fault}
    {:else if reading.value}<span class="truncate">{reading.value}</span><CornerDownLeft />{/if}
  </span>
</div>

<style>
  .order {
    height: 40px;
    padding-right: var(--space-3);
    overflow: hidden;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-lg);
    background: var(--card);
  }
  .order:focus-within {
    outline: 2px solid var(--focus);
    outline-offset: -1px;
  }
  input {
    flex: 1;
    padding-left: var(--space-3);
    border: 0;
    outline: none;
    text-overflow: ellipsis;
  }
  [id] {
    max-width: 60%;
    line-height: 1.2;
  }
</style>
