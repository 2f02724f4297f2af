<script lang="ts">
  import Gem from '@lucide/svelte/icons/gem'
  import Pencil from '@lucide/svelte/icons/pencil'
  import { sessionName } from '../../../wording/sessions.ts'
  import { lotText } from '../../../wording/words.ts'
  import { live } from '../../backend/live.svelte.ts'
  import { sessionHref } from '../../links/sessions.ts'
  import { treasuryHref } from '../../links/treasury.ts'
  import Button from '../../ui/Button.svelte'
  import EmptyState from '../../ui/EmptyState.svelte'
  import Loaded from '../../ui/Loaded.svelte'
  import Menu from '../../ui/Menu.svelte'
  import Pager from '../../ui/Pager.svelte'
  import Table from '../../ui/Table.svelte'
  import Tag from '../../ui/Tag.svelte'
  import TextField from '../../ui/TextField.svelte'
  import type { MenuItem } from '../../ui/types.ts'
  import type { FormRequest } from '../transactions/draft.ts'
  import { FORMS } from '../transactions/forms.ts'
  import type { Lot } from '../types.ts'
  import ItemDialog from './ItemDialog.svelte'

  interface Props {
    holderId?: number
    find?: string
    onopen: (request: FormRequest) => void
  }

  let { holderId, find = '', onopen }: Props = $props()

  const PAGE = 50

  let text = $derived(find)
  const filter = $derived({ holderId, text })
  let offset = $derived<number>(filter && 0)
  let editing = $state<number>()
  const page = live('treasury.items', () => ({ ...filter, offset, limit: PAGE }))

  function actionsFor({ id, holderId: from, quantity }: Lot): MenuItem[] {
    const given = { from, itemId: id, quantity: Math.max(1, quantity) }
    return [
      ...(['handOver', 'sell'] as const).map((form) => ({
        label: FORMS[form].verb,
        icon: FORMS[form].icon,
        action: () => onopen({ form, given }),
      })),
      { label: 'Rename or value', icon: Pencil, action: () => (editing = id) },
    ]
  }
</script>

<div class="tools">
  <TextField
    label="Search the items"
    hideLabel
    type="search"
    maxlength={200}
    placeholder="Search the items"
    bind:value={text}
  />
  {#each ['buy', 'addItem'] as const as form (form)}
    <Button icon={FORMS[form].icon} onclick={() => onopen({ form })}>{FORMS[form].verb}</Button>
  {/each}
</div>
<Loaded view={page}>
  {#snippet children({ lots, count })}
    {#if lots.length === 0 && text}
      <EmptyState title="No item has that in its name">Try fewer words.</EmptyState>
    {:else if lots.length === 0}
      <EmptyState icon={Gem} title="No items yet">
        They come home with a session’s treasure, or you can buy or add one.
      </EmptyState>
    {:else}
      <Table label="Items">
        {#snippet head()}
          <th>Item</th>
          {#if !holderId}<th>Held by</th>{/if}
          <th>From</th>
          <th class="number">Value</th>
          <th class="actions"><span class="visually-hidden">Actions</span></th>
        {/snippet}
        {#each lots as lot (`${lot.id} ${lot.holderId}`)}
          {const { source } = $derived(lot)}
          {const truth = $derived([lot.trueName, lot.secret].filter(Boolean).join(', '))}
          <tr>
            <td class="name">
              <button
                class={{ danger: lot.quantity < 0 }}
                aria-haspopup="dialog"
                onclick={() => (editing = lot.id)}
              >
                {lotText(lot.quantity, lot.name)}
              </button>
              {#if lot.magic}<Tag>magic</Tag>{/if}
              {#if lot.each && lot.quantity > 1}<Tag>{lot.each} each</Tag>{/if}
              {#if truth}<Tag tone="secret">GM only: truly {truth}</Tag>{/if}
            </td>
            {#if !holderId}
              <td class="holder truncate">
                <a href={treasuryHref({ holder: lot.holderId, tab: 'items' })}>{lot.holder}</a>
              </td>
            {/if}
            <td class="source">
              {#if source}<a href={sessionHref(source)} title={sessionName(source)}>
                  Session {source.number}
                </a>{/if}
            </td>
            <td class={['number', { soft: !lot.value }]}>{lot.value?.text ?? 'not valued'}</td>
            <td class="actions"><Menu label="Actions for {lot.name}" items={actionsFor(lot)} /></td>
          </tr>
        {/each}
      </Table>
    {/if}
    <Pager
      label="Pages of items"
      back={offset > 0 && { onclick: () => (offset -= PAGE) }}
      onward={offset + PAGE < count && { onclick: () => (offset += PAGE) }}
    />
  {/snippet}
</Loaded>
{#if editing}<ItemDialog id={editing} onclose={() => (editing = undefined)} />{/if}

<style>
  .tools {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    gap: var(--space-2);
  }
  .name {
    padding-block: var(--space-1);
    overflow-wrap: anywhere;
  }
  button {
    margin-right: var(--space-1);
  }
  button:hover {
    text-decoration: underline;
  }
  a:not(:hover) {
    color: var(--ink-soft);
    text-decoration: none;
  }
  .holder {
    max-width: 160px;
  }
  .source {
    white-space: nowrap;
  }
</style>
