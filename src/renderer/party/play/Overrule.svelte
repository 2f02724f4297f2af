<script lang="ts">
  import type { Figure, Overruling } from '../../../rules/figures/figure.ts'
  import { act } from '../../backend/act.ts'
  import { call } from '../../backend/call.svelte.ts'
  import { discard, kept } from '../../backend/kept.svelte.ts'
  import Button from '../../ui/Button.svelte'
  import Form from '../../ui/Form.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import SelectField from '../../ui/SelectField.svelte'
  import TextField from '../../ui/TextField.svelte'

  let { characterId, figure }: { characterId: number; figure: Figure } = $props()

  const { key, overruled } = $derived(figure)
  const draft = kept(
    () => `overruling ${characterId} ${key}`,
    () => ({ how: 'to' as Overruling['how'], amount: null as number | null, why: '' }),
  )

  async function overrule(): Promise<void> {
    await call('play.overrule', { characterId, key, ...draft, amount: draft.amount ?? 0 })
    discard(draft)
  }
</script>

<Form onsubmit={overrule}>
  <div class="fields">
    <SelectField
      label="Overrule it"
      options={[
        { value: 'to', label: 'Make it' },
        { value: 'by', label: 'Change it by' },
      ]}
      bind:value={draft.how}
    />
    <NumberField label="Amount" bind:value={draft.amount} />
    <TextField label="Reason" placeholder="GM only" maxlength={200} bind:value={draft.why} />
  </div>
  <div class="buttons row">
    {#if overruled}
      <Button small variant="quiet" onclick={() => act('play.followRules', { characterId, key })}>
        Go by the rules
      </Button>
    {/if}
    <Button small type="submit" disabled={draft.amount === null}>Overrule</Button>
  </div>
</Form>

<style>
  .fields {
    display: grid;
    grid-template-columns: auto 72px 1fr;
    align-items: start;
    gap: var(--space-2);
  }
  .buttons {
    justify-content: end;
  }
</style>
