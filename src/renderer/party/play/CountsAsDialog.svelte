<script lang="ts">
  import { call } from '../../backend/call.svelte.ts'
  import { keptOnceLoaded } from '../../backend/kept.svelte.ts'
  import { live } from '../../backend/live.svelte.ts'
  import Dialog from '../../ui/Dialog.svelte'
  import SuggestField from '../../ui/SuggestField.svelte'

  let { id, onclose }: { id: number; onclose: () => void } = $props()

  const identity = live('gear.identity', () => ({ id }))
  const draft = keptOnceLoaded(
    () => `counts as ${id}`,
    () => identity.value,
  )
  const names = $derived(draft.value)
  const believed = live('gear.suggest', () => names && { text: names.countsAs })
  const truly = live('gear.suggest', () => names && { text: names.trueCountsAs })

  const named = (all: string[] = []): { name: string }[] => all.map((name) => ({ name }))
</script>

{#if names}
  {const { name, trueName, countsAs, trueCountsAs } = $derived(names)}
  <Dialog
    draft={names}
    title="What {name} counts as"
    description="Its figures come from this entry of the library. A bonus may follow the name, as in “Dagger +1”."
    onsubmit={() => call('gear.countAs', { id, countsAs, trueCountsAs })}
    {onclose}
  >
    <SuggestField
      label={trueName ? 'Players take it for' : 'Counts as'}
      name="countsAs"
      placeholder={name}
      hint={trueName
        ? 'Their sheet goes by this.'
        : 'Players see its figures. To keep them secret, give the item a true name first.'}
      suggestions={named(believed.value)}
      bind:value={names.countsAs}
    />
    {#if trueName}
      <SuggestField
        label="It truly counts as"
        name="trueCountsAs"
        placeholder={trueName}
        hint="GM only, until you reveal its true name."
        suggestions={named(truly.value)}
        bind:value={names.trueCountsAs}
      />
    {/if}
  </Dialog>
{/if}
