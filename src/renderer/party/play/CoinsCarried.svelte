<script lang="ts">
  import { counted, figure } from '../../../wording/words.ts'
  import { call } from '../../backend/call.svelte.ts'
  import Button from '../../ui/Button.svelte'
  import Form from '../../ui/Form.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import Popover from '../../ui/Popover.svelte'

  let { characterId, owned, carried }: Record<'characterId' | 'owned' | 'carried', number> =
    $props()

  let open = $state(false)
  let coins = $state<number | null>(null)

  async function carry(): Promise<void> {
    await call('gear.carryCoins', { characterId, coins })
    open = false
  }
</script>

<Popover label="Coins carried" bind:open>
  {#snippet trigger(props)}
    <button {...props} type="button">{carried === owned ? 'All' : figure(carried)} carried</button>
  {/snippet}
  <Form onsubmit={carry}>
    <NumberField
      label="Coins carried"
      name="coins"
      hint="They own {counted(owned, 'coin')}. Leave it empty for as many as the rules suppose."
      placeholder={figure(carried)}
      min={0}
      bind:value={coins}
    />
    {#snippet actions()}<Button small type="submit">Carry</Button>{/snippet}
  </Form>
</Popover>

<style>
  button {
    min-height: 24px;
    text-decoration: underline dotted var(--line-strong);
    text-underline-offset: 0.25em;
    white-space: nowrap;
  }
  button:hover {
    color: var(--accent);
  }
</style>
