<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus'
  import Plus from '@lucide/svelte/icons/plus'
  import type { Ware } from '../../../rules/advancement/questions.ts'
  import { counted } from '../../../wording/words.ts'
  import NumberInput from '../../ui/NumberInput.svelte'

  interface Props {
    ware: Ware
    count: number
    priced: boolean
    oncount: (count: number) => void
  }

  let { ware, count, priced, oncount }: Props = $props()

  const id = $props.id()
  const { label, cost, held, most = 1000, group } = $derived(ware)

  let fault = $state<string>()

  function set(wanted: number | null | undefined): void {
    oncount(Math.min(most, Math.max(0, wanted ?? 0)))
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = { '+': 1, '=': 1, '-': -1 }[event.key]
    if (!by || event.ctrlKey || event.metaKey) return
    event.preventDefault()
    set(count + by)
  }
</script>

<li class={['row', { bought: count > 0 }]}>
  {#if most === 1}
    <input
      {id}
      type="checkbox"
      checked={count > 0}
      onchange={(event) => set(event.currentTarget.checked ? 1 : 0)}
    />
  {/if}
  <label for={id}>
    {#if label === group}<strong>{label}</strong>{:else}{label}{/if}
    {#if priced}<span class="small soft number">{counted(cost, 'pt')}</span>{/if}
  </label>
  {#if most > 1}
    {#if fault}<span class="small danger" role="alert">{fault}</span>{/if}
    {#if priced}
      <span class={['small number', count > 0 ? 'good' : 'soft']}>
        {held}{count > 0 ? ` → ${held + count}` : ''}
      </span>
    {/if}
    <div class="stepper row" data-repeats>
      <button
        type="button"
        tabindex="-1"
        aria-label="One less: {label}"
        disabled={count === 0}
        onclick={() => set(count - 1)}
      >
        <Minus />
      </button>
      <NumberInput
        {id}
        min={0}
        aria-invalid={fault !== undefined}
        onfault={(found) => (fault = found)}
        max={most}
        placeholder="0"
        {onkeydown}
        onfocus={(event) => event.currentTarget.select()}
        bind:value={() => count || null, set}
      />
      <button
        type="button"
        tabindex="-1"
        aria-label="One more: {label}"
        onclick={() => set(count + 1)}
      >
        <Plus />
      </button>
    </div>
  {/if}
</li>

<style>
  li {
    min-height: 30px;
    padding-inline: var(--space-2) var(--space-1);
    border-radius: var(--radius);
  }
  .bought {
    background: var(--good-wash);
  }
  label {
    flex: 1;
    min-width: 0;
    line-height: 1.2;
  }
  .stepper {
    gap: 0;
  }
  button {
    display: grid;
    place-items: center;
    width: 24px;
    height: 24px;
    border-radius: var(--radius);
  }
  button:enabled:hover {
    background: var(--wash);
  }
  .stepper :global(input) {
    width: 34px;
    min-height: 24px;
    padding: 0;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
</style>
