<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import ScrollText from '@lucide/svelte/icons/scroll-text'
  import Trash from '@lucide/svelte/icons/trash-2'
  import { removeRow } from '../../corrections/remove-row.ts'
  import { openingHref } from '../../links/party.ts'
  import { sessionHref } from '../../links/sessions.ts'
  import { go } from '../../navigation/router.svelte.ts'
  import Menu from '../../ui/Menu.svelte'
  import type { MenuItem } from '../../ui/types.ts'
  import type { Entry } from '../types.ts'
  import ShareWorking from './ShareWorking.svelte'

  interface Props {
    entry: Entry
    oncorrect?: (entry: Entry) => void
    ondelete?: (entry: Entry) => void
  }

  let { entry, oncorrect, ondelete }: Props = $props()

  let open = $state(false)
  const { change, session } = $derived(entry)
  const explicable = $derived(entry.source === 'award' && entry.kind === 'share')

  const actions = $derived.by((): MenuItem[] => {
    if (entry.source === 'dealing') {
      return [
        { label: 'Correct', icon: Pencil, action: () => oncorrect?.(entry) },
        { label: 'Delete', icon: Trash, danger: true, action: () => ondelete?.(entry) },
      ]
    }
    if (entry.source === 'join') {
      const href = openingHref({ id: entry.characterId ?? 0 })
      return [{ label: 'Change how they started', icon: Pencil, action: () => go(href) }]
    }
    if (entry.source === 'other') {
      const action = (): unknown => removeRow('events.remove', entry.eventId)
      return [{ label: 'Delete, with what it paid for', icon: Trash, danger: true, action }]
    }
    if (!session) return []
    const label = `Correct in session ${session.number}`
    return [{ label, icon: ScrollText, action: () => go(sessionHref(session)) }]
  })
</script>

<tr>
  <td class={['words', { soft: entry.kind === 'change' }]}>
    {entry.text}
    {#if explicable}
      <button class="why small" aria-expanded={open} onclick={() => (open = !open)}>Why?</button>
    {:else if entry.memo}
      <span class="soft">· {entry.memo}</span>
    {/if}
    {#if entry.date}<p class="small soft">{entry.date.short}</p>{/if}
    {#each entry.flags as flag, n (n)}<p class="small danger">{flag}</p>{/each}
    {#if open}<ShareWorking eventId={entry.eventId} holderId={entry.to} />{/if}
  </td>
  <td class={['number', { good: change.value > 0 }]}>
    {#if change.value !== 0}{change.value > 0 ? '+' : ''}{change.text}{/if}
  </td>
  <td class={['number', entry.balance.value < 0 ? 'danger' : 'soft']}>{entry.balance.text}</td>
  {#if oncorrect}
    <td class="actions">
      {#if actions.length > 0}<Menu label="Change: {entry.text}" items={actions} />{/if}
    </td>
  {/if}
</tr>

<style>
  .words,
  .number {
    padding-block: 6px;
    vertical-align: top;
  }
  .words {
    width: 100%;
    overflow-wrap: anywhere;
  }
  .actions {
    vertical-align: top;
  }
  .why {
    color: var(--accent);
    text-decoration: underline dotted;
    text-underline-offset: 0.2em;
  }
</style>
