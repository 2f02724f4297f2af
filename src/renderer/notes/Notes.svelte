<script lang="ts">
  import NotebookPen from '@lucide/svelte/icons/notebook-pen'
  import Plus from '@lucide/svelte/icons/plus'
  import { figure } from '../../wording/words.ts'
  import { live } from '../backend/live.svelte.ts'
  import ImportButton from '../import/ImportButton.svelte'
  import { createNote } from '../links/new-note.ts'
  import { KIND_NAMES, KINDS } from '../links/note-kinds.ts'
  import Button from '../ui/Button.svelte'
  import EmptyState from '../ui/EmptyState.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import Page from '../ui/Page.svelte'
  import Segmented from '../ui/Segmented.svelte'
  import TextField from '../ui/TextField.svelte'
  import Note from './Note.svelte'
  import OpenThreads from './OpenThreads.svelte'
  import { treeState } from './tree-state.svelte.ts'
  import Tree from './Tree.svelte'

  let { id }: { id?: number } = $props()

  const GROUPINGS = [
    { value: 'folder', label: 'Folder' },
    { value: 'kind', label: 'Kind' },
    { value: 'tag', label: 'Tag' },
  ] as const

  const outline = live('notes.outline', () => ({
    by: treeState.by,
    filter: treeState.filter,
    opened: treeState.opened,
  }))
  const current = live('notes.get', () => (id ? { id } : undefined))
  // Assumed until it is known, so that the page beside the tree does not shift.
  const hasNotes = $derived(outline.value?.isBlank !== true)

  function beginBeside(): Promise<void> {
    const { folder, kind } = current.value ?? {}
    treeState.filter = ''
    return createNote({ folder, kind })
  }
</script>

<div class="notes">
  {#if hasNotes}
    <section class="tree-pane stack" aria-label="All notes">
      <div class="controls stack">
        <div class="row">
          <div class="filter">
            <TextField
              type="search"
              label="Filter by title, folder or tag"
              hideLabel
              placeholder="Filter…"
              maxlength={200}
              bind:value={treeState.filter}
            />
          </div>
          <IconButton icon={Plus} label="New note" onclick={beginBeside} />
        </div>
        <Segmented label="Group by" options={GROUPINGS} bind:value={treeState.by} />
      </div>
      {#if outline.value?.rows.length}
        <Tree outline={outline.value} current={current.value} />
        {#if outline.value.unlisted > 0}
          <p class="unlisted soft small" role="status">
            Type more to find any of {figure(outline.value.unlisted)} older notes.
          </p>
        {/if}
      {:else if outline.value}
        <p class="controls soft" role="status">No title, folder or tag has those words.</p>
      {/if}
    </section>
  {/if}
  <div class="open">
    <!-- A note that is leaving must save its draft under its own id, which a key would not keep. -->
    {#each id ? [id] : [] as own (own)}
      <Note id={own} />
    {:else}
      <Page title="Notes">
        <Loaded view={outline}>
          <EmptyState
            icon={NotebookPen}
            title={hasNotes ? 'Choose a note, or begin one' : 'Write down your world'}
          >
            Type [[ in a note or a recap to link to a note, a character or a session. A note is
            yours alone until you share it.
            {#snippet actions()}
              <div class="kinds row wrap" role="group" aria-label="Begin a note">
                {#each KIND_NAMES as kind (kind)}
                  <Button icon={KINDS[kind].icon} onclick={() => createNote({ kind })}>
                    {KINDS[kind].name}
                  </Button>
                {/each}
                {#if !hasNotes}<ImportButton what="a folder of notes" />{/if}
              </div>
            {/snippet}
          </EmptyState>
        </Loaded>
        <OpenThreads />
      </Page>
    {/each}
  </div>
</div>

<style>
  .notes {
    display: flex;
    height: 100%;
  }
  .tree-pane {
    flex: none;
    width: clamp(220px, 20vw, 320px);
    border-right: 1px solid var(--line);
  }
  .controls {
    gap: var(--space-2);
    padding: var(--space-4) var(--space-3) 0;
  }
  .filter,
  .open {
    flex: 1;
    min-width: 0;
  }
  .unlisted {
    padding: 0 var(--space-3) var(--space-3);
  }
  .kinds {
    justify-content: center;
  }
</style>
