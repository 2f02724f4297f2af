<script lang="ts">
  import { live } from '../../backend/live.svelte.ts'
  import type { CharacterView } from '../../characters/view.ts'
  import ModifiersDialog from '../../rulebook/forms/ModifiersDialog.svelte'
  import Button from '../../ui/Button.svelte'
  import Notice from '../../ui/Notice.svelte'

  let { sheet }: { sheet: CharacterView['sheet'] } = $props()

  const lacksAny = $derived(sheet.abilities.some(({ modifier }) => modifier === null))
  const rules = live('rules.get', () => (lacksAny ? {} : undefined))
  let isOpen = $state(false)
</script>

{#if lacksAny && rules.value?.abilities.keptAs === 'scores'}
  <Notice>
    Some of these scores have no bonus yet. Copy the table from your rulebook, once.
    {#snippet actions()}
      <Button small onclick={() => (isOpen = true)}>Paste the table</Button>
    {/snippet}
  </Notice>
{/if}
{#if isOpen && rules.value}
  <ModifiersDialog rules={rules.value} onclose={() => (isOpen = false)} />
{/if}
