<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash'
  import { act } from '../../backend/act.ts'
  import { call } from '../../backend/call.svelte.ts'
  import { discard, kept } from '../../backend/kept.svelte.ts'
  import { live } from '../../backend/live.svelte.ts'
  import { offerUndo } from '../../backend/undo.ts'
  import { STATUS_NAMES } from '../../characters/member.ts'
  import { characterHref } from '../../links/party.ts'
  import Button from '../../ui/Button.svelte'
  import Form from '../../ui/Form.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import InlineText from '../../ui/InlineText.svelte'
  import Table from '../../ui/Table.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { inRosterOrder } from './sorting.ts'

  const party = live('party.list')
  const players = live('players.list')
  const played = $derived(Map.groupBy(inRosterOrder(party.value ?? []), (member) => member.player))
  const newcomer = kept(
    () => 'player',
    () => ({ name: '' }),
  )

  async function add(): Promise<void> {
    await call('players.add', newcomer)
    discard(newcomer)
  }
</script>

{#if party.value && players.value?.length}
  <Table label="Players">
    {#snippet head()}
      <th style:width="30%">Player</th>
      <th>Characters</th>
      <th><span class="visually-hidden">Remove</span></th>
    {/snippet}
    {#each players.value as { id, name } (id)}
      <tr>
        <th scope="row">
          <InlineText
            label="Rename {name}"
            value={name}
            oncommit={(name) => act('players.rename', { id, name })}
          />
        </th>
        <td>
          <div class="row wrap" style:--gap="6px 16px">
            {#each played.get(name) ?? [] as member (member.id)}
              <span class="soft">
                <a href={characterHref(member)}>{member.name}</a>
                {#if member.status !== 'active'}({STATUS_NAMES[member.status].toLowerCase()}){/if}
              </span>
            {:else}
              <span class="soft">None yet</span>
            {/each}
          </div>
        </td>
        <td class="actions">
          <IconButton
            icon={Trash}
            label="Remove {name}"
            onclick={async () => (await act('players.remove', { id })) && offerUndo()}
          />
        </td>
      </tr>
    {/each}
  </Table>
{:else if party.value && players.value}
  <p class="soft">Add the people at your table here, or name them as you add their characters.</p>
{/if}

<Form onsubmit={add}>
  <div class="row" style:align-items="start">
    <TextField
      label="New player"
      name="name"
      placeholder="A player’s name"
      hideLabel
      bind:value={newcomer.name}
    />
    <Button type="submit">Add player</Button>
  </div>
</Form>
