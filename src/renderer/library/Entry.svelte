<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy'
  import NotebookPen from '@lucide/svelte/icons/notebook-pen'
  import Pencil from '@lucide/svelte/icons/pencil'
  import Trash from '@lucide/svelte/icons/trash'
  import type { Listed } from '../../rules/library/catalogue.ts'
  import type { EntryKind } from '../../rules/library/schema.ts'
  import { live } from '../backend/live.svelte.ts'
  import StatBlock from '../cards/StatBlock.svelte'
  import Written from '../cards/Written.svelte'
  import { libraryHref, type EntryRef } from '../links/library.ts'
  import { createNote } from '../links/new-note.ts'
  import { removeAndLeave } from '../navigation/remove-and-leave.ts'
  import Button from '../ui/Button.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import Notice from '../ui/Notice.svelte'
  import type { Show } from './browsing.svelte.ts'
  import MonsterNotes from './MonsterNotes.svelte'

  interface Props {
    which: EntryRef
    show: Show
    /** Of a game's entry, a copy is changed. */
    onedit: (kind: EntryKind, entry: Listed) => void
  }

  let { which, show, onedit }: Props = $props()

  const view = live('library.get', () => ({ kind: which.kind, id: which.id, name: which.name }))

  const remove = (kind: EntryKind, id: number): Promise<void> =>
    removeAndLeave('library.remove', { kind, id }, libraryHref(show === 'all' ? undefined : show))
</script>

<Loaded {view}>
  {#snippet children(found)}
    {#if !found}<p class="soft">The library has no such entry.</p>
    {:else}
      {const { kind, entry, block, note } = $derived(found)}
      {const { id } = $derived(entry)}
      <StatBlock {block} />
      {#if block.doubt}<Notice tone="warning">{block.doubt}</Notice>{/if}
      <div class="actions row wrap">
        <Button small icon={id ? Pencil : Copy} onclick={() => onedit(kind, entry)}>
          {id ? 'Change' : 'Change a copy'}
        </Button>
        {#if !note && !(id && kind === 'monsters')}
          <Button small icon={NotebookPen} onclick={() => createNote({ title: entry.name })}>
            Write a note
          </Button>
        {/if}
        {#if id}
          <Button small variant="quiet" icon={Trash} onclick={() => remove(kind, id)}>
            Remove
          </Button>
        {/if}
      </div>
      {#if id && kind === 'monsters'}{#key id}<MonsterNotes {id} />{/key}{/if}
      {#if note}<Written text={note} />{/if}
    {/if}
  {/snippet}
</Loaded>

<style>
  .actions {
    padding-block: var(--space-3);
    border-top: 2px solid var(--accent);
  }
</style>
