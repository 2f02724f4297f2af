<script lang="ts">
  import CornerDownLeft from '@lucide/svelte/icons/corner-down-left'
  import { live } from '../backend/live.svelte.ts'
  import Button from '../ui/Button.svelte'
  import { takeFocus } from '../ui/focus.ts'
  import Kbd from '../ui/Kbd.svelte'
  import type { Orders } from './orders.svelte.ts'

  let { orders }: { orders: Orders } = $props()

  const id = $props.id()
  const order = $derived({ id: orders.id, text: orders.text, chosenId: orders.chosen?.id })
  const reading = live('fight.read', () => order)
  const unlisted = live('fight.newCondition', () => (reading.error ? order : undefined))
  const offered = $derived(reading.error && orders.text ? unlisted.value : null)
  const fault = $derived(orders.refusal ?? reading.error?.message)
  const whom = $derived(orders.chosen?.name)

  function give(addCondition: boolean): void {
    const text = orders.text.trim()
    orders.text = ''
    orders.give(text, addCondition)
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (event.isComposing || event.defaultPrevented) return
    if (step) {
      event.preventDefault()
      orders.step(step)
    } else if (event.key === 'Escape') orders.text = ''
    else if (event.key === 'Enter') give(false)
    else if (event.key === 'Tab' && !event.shiftKey && offered) {
      event.preventDefault()
      give(true)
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
  {#if offered}
    <Button aria-keyshortcuts="Tab" onclick={() => give(true)}>
      Add it <span aria-hidden="true"><Kbd keys="Tab" /></span>
    </Button>
  {/if}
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
