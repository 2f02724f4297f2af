<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2'
  import { act } from '../../backend/act.ts'
  import { call } from '../../backend/call.svelte.ts'
  import { discard, kept } from '../../backend/kept.svelte.ts'
  import { live } from '../../backend/live.svelte.ts'
  import { offerUndo } from '../../backend/undo.ts'
  import Button from '../../ui/Button.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Form from '../../ui/Form.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import InlineText from '../../ui/InlineText.svelte'
  import Table from '../../ui/Table.svelte'
  import TextField from '../../ui/TextField.svelte'

  let { onclose }: { onclose: () => void } = $props()

  const fields = live('fields.list')
  const draft = kept(
    () => 'new field',
    () => ({ name: '' }),
  )

  async function add(): Promise<void> {
    await call('fields.add', draft)
    discard(draft)
  }

  async function remove(id: number): Promise<void> {
    if (await act('fields.remove', { id })) await offerUndo()
  }
</script>

<Dialog
  title="Your own fields"
  description="Every sheet in the campaign has these. Players see only those that you share."
  width={520}
  {onclose}
>
  <Form onsubmit={add}>
    <div class="adding row">
      <TextField
        label="New field"
        name="name"
        placeholder="Such as Alignment, Deity or Home town"
        hideLabel
        bind:value={draft.name}
      />
      <Button type="submit">Add</Button>
    </div>
  </Form>
  {#if fields.value?.length}
    <Table label="Fields">
      {#snippet head()}
        <th>Field</th>
        <th>On the roster</th>
        <th>Shared</th>
        <th><span class="visually-hidden">Delete</span></th>
      {/snippet}
      {#each fields.value as { id, name, onRoster, shared } (id)}
        <tr>
          <td>
            <InlineText
              label="Name of {name}"
              value={name}
              oncommit={(name) => act('fields.edit', { id, name })}
            />
          </td>
          <td>
            <Checkbox
              label="Show {name} on the roster"
              hideLabel
              checked={onRoster}
              onchange={(onRoster) => act('fields.edit', { id, onRoster })}
            />
          </td>
          <td>
            <Checkbox
              label="Share {name} with players"
              hideLabel
              checked={shared}
              onchange={(shared) => act('fields.edit', { id, shared })}
            />
          </td>
          <td class="actions">
            <IconButton icon={Trash} label="Delete {name}" onclick={() => remove(id)} />
          </td>
        </tr>
      {/each}
    </Table>
  {/if}
</Dialog>

<style>
  .adding {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: start;
  }
</style>
