<script lang="ts">
  import { keptOnceLoaded } from '../../backend/kept.svelte.ts'
  import { live } from '../../backend/live.svelte.ts'
  import Consequence from '../../corrections/Consequence.svelte'
  import { rehearsed } from '../../corrections/rehearsed.ts'
  import Checkbox from '../../ui/Checkbox.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import TextField from '../../ui/TextField.svelte'

  let { id, onclose }: { id: number; onclose: () => void } = $props()

  const item = live('treasury.item', () => ({ id }))
  const draft = keptOnceLoaded(
    () => `item ${id}`,
    () => item.value,
  )
  const edit = $derived(draft.value)

  let ticked = $state(false)
  /** A secret can be revealed; with none left, the last reveal can be taken back. */
  const secret = $derived(Boolean(edit?.trueValue.trim()))
  const reveal = $derived(ticked && (secret || item.value?.revealed) ? secret : undefined)
  let nameTicked = $state(false)
  const hasTrueName = $derived(Boolean(edit?.trueName.trim()))
  const revealName = $derived(nameTicked && hasTrueName)
  const appraisal = rehearsed(
    () => edit && { name: 'treasury.editItem', input: { ...edit, reveal, revealName } },
  )
</script>

{#if edit && item.value}
  <Dialog
    draft={edit}
    title={item.value.name}
    description={item.value.revealed ? `Revealed to be worth ${item.value.revealed}.` : undefined}
    width={500}
    {onclose}
    onsubmit={appraisal.run}
    submitLabel={reveal || revealName ? 'Reveal' : 'Done'}
    submitDisabled={appraisal.blocked}
  >
    <div class="columns">
      <TextField label="Name" name="name" hint="What the players call it." bind:value={edit.name} />
      <TextField
        label="True name"
        name="trueName"
        placeholder="The same"
        hint="GM only, until you reveal it."
        bind:value={edit.trueName}
      />
    </div>
    <div class="columns">
      <TextField
        label="Apparent value of one"
        name="value"
        placeholder="Not yet valued"
        hint="What the players see, and awards go by."
        bind:value={edit.value}
      />
      <TextField
        label="True value of one"
        name="trueValue"
        placeholder="The same"
        hint="GM only. It changes nothing until you reveal it."
        bind:value={edit.trueValue}
        oninput={() => (ticked = false)}
      />
    </div>
    <TextField label="Note" name="note" hint="GM only." bind:value={edit.note} />
    <Checkbox label="Magic" bind:checked={edit.magic} />
    {#if hasTrueName}
      <Checkbox label="Reveal the true name now" bind:checked={nameTicked} />
    {/if}
    {#if secret}
      <Checkbox
        label="Reveal the true value now"
        hint="Those who shared in its award get the difference."
        bind:checked={ticked}
      />
    {:else if item.value.revealed}
      <Checkbox label="Take the reveal back" bind:checked={ticked} />
    {/if}
    <Consequence preview={appraisal.preview} quiet />
  </Dialog>
{/if}
