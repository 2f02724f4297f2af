<script lang="ts">
  import { act } from '../../backend/act.ts'
  import { call } from '../../backend/call.svelte.ts'
  import Button from '../../ui/Button.svelte'
  import { takeFocus } from '../../ui/focus.ts'
  import Form from '../../ui/Form.svelte'
  import NumberField from '../../ui/NumberField.svelte'

  let { characterId }: { characterId: number } = $props()

  let amount = $state<number | null>(null)
  const isBlank = $derived(amount === null || amount < 0)

  async function wound(): Promise<void> {
    if (amount) await call('play.changeHp', { characterId, how: 'by', amount: -amount })
    amount = null
  }

  async function change(how: 'to' | 'by'): Promise<void> {
    if (amount !== null && (await act('play.changeHp', { characterId, how, amount }))) amount = null
  }
</script>

<Form onsubmit={wound}>
  <div class="row">
    <NumberField
      label="Amount"
      placeholder="Amount"
      hideLabel
      min={0}
      bind:value={amount}
      {@attach takeFocus}
    />
    <Button type="submit" disabled={isBlank}>Wound</Button>
    <Button disabled={isBlank} onclick={() => change('by')}>Heal</Button>
    <Button disabled={isBlank} onclick={() => change('to')}>Set to</Button>
  </div>
</Form>

<style>
  .row {
    align-items: start;
  }
</style>
