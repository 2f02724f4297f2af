<script lang="ts">
  import { call } from '../../backend/call.svelte.ts'
  import { discard, kept } from '../../backend/kept.svelte.ts'
  import { live } from '../../backend/live.svelte.ts'
  import { offerUndo } from '../../backend/undo.ts'
  import Button from '../../ui/Button.svelte'
  import Form from '../../ui/Form.svelte'
  import Kbd from '../../ui/Kbd.svelte'
  import ListField from './ListField.svelte'

  let { characterId }: { characterId: number } = $props()

  const draft = kept(
    () => `shopping ${characterId}`,
    () => ({ text: '' }),
  )
  const list = $derived(draft.text.trim() ? { characterId, text: draft.text } : undefined)
  const basket = live('shopping.price', () => list)

  async function buy(): Promise<void> {
    if (!list) return
    await call('shopping.buy', list)
    discard(draft)
    await offerUndo()
  }
</script>

{#snippet actions()}
  <Button variant="quiet" onclick={() => discard(draft)}>Clear the list</Button>
  <Button type="submit" variant="primary">
    Buy <span aria-hidden="true"><Kbd keys="Mod ↵" /></span>
  </Button>
{/snippet}

<Form onsubmit={buy} actions={list && actions}>
  <ListField label="Shopping list" name="text" basket={basket.lastGood} bind:text={draft.text} />
</Form>
