<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import Eye from '@lucide/svelte/icons/eye'
  import { onMount, untrack, type ComponentProps } from 'svelte'
  import { VList, type VListHandle } from 'virtua/svelte'
  import type { NoteCard } from '../../campaign/notes/note.ts'
  import type { Outline, Row } from '../../campaign/notes/outline.ts'
  import { figure } from '../../wording/words.ts'
  import { act } from '../backend/act.ts'
  import { KINDS } from '../links/note-kinds.ts'
  import { noteHref } from '../links/notes.ts'
  import { go } from '../navigation/router.svelte.ts'
  import OpenMenu from '../ui/OpenMenu.svelte'
  import { folderMenu, noteMenu } from './menus.ts'
  import MoveFolder from './MoveFolder.svelte'
  import { treeState } from './tree-state.svelte.ts'

  let { outline, current }: { outline: Outline; current: NoteCard | undefined } = $props()

  const { by, rows } = $derived(outline)
  const currentId = $derived(current?.id)

  const ROW_HEIGHT = 28
  const id = $props.id()
  const isCurrent = (row: Row): boolean => 'note' in row && row.note.id === currentId
  let list = $state<VListHandle>()
  let moving = $state<string>()
  let menu = $state.raw<Omit<ComponentProps<typeof OpenMenu>, 'onclose'>>()
  let height = $state(0)
  /** The row that the arrow keys are on. It resets to the current note whenever that changes. */
  let activeKey = $derived<string | undefined>(void currentId)
  const active = $derived(
    Math.max(
      0,
      rows.findIndex((row) => (activeKey ? row.key === activeKey : isCurrent(row))),
    ),
  )

  onMount(() => list?.scrollTo(treeState.scrolled))

  const isMeasured = $derived(height > 0)
  const filing = $derived(isMeasured && current && [by, current.folder, current.title].join())
  const isListed = $derived(rows.some(isCurrent))
  $effect(() => {
    if (filing) untrack(openToCurrent)
  })
  $effect(() => {
    if (filing && isListed) untrack(scrollToCurrent)
  })

  async function openToCurrent(): Promise<void> {
    if (!current || isListed) return
    const keys = await act('notes.branchesAbove', { id: current.id, by })
    for (const key of keys?.value ?? []) treeState.opened[key] = true
  }

  function scrollToCurrent(): void {
    const tops = rows.flatMap((row, n) => (isCurrent(row) ? n * ROW_HEIGHT : []))
    const inSight = (top: number) =>
      top > treeState.scrolled - ROW_HEIGHT && top < treeState.scrolled + height
    if (tops[0] !== undefined && !tops.some(inSight)) list?.scrollTo(tops[0] - height / 2)
  }

  function choose(row: Row): void {
    activeKey = row.key
    if ('note' in row) go(noteHref(row.note))
    else treeState.opened[row.key] = !row.open
  }

  /** Undefined for a kind or a tag. */
  const folderOf = (row: Row) => (by === 'folder' && 'path' in row ? row.path : undefined)

  function rename(row: Row): void {
    if ('note' in row) go(`${noteHref(row.note)}?begin=title`)
    else moving = folderOf(row)
  }

  /** For the row that was clicked or, from the keyboard's menu key, the active one. */
  function oncontextmenu(event: MouseEvent & { currentTarget: HTMLElement }): void {
    const clicked = (event.target as Element).closest<HTMLElement>('[role=treeitem]')
    const isByKey = !clicked && event.button !== 2
    const element = isByKey ? document.getElementById(`${id}-${active}`) : clicked
    const row = rows[Number(element?.dataset.row)]
    if (!element || !row) return
    const folder = folderOf(row)
    const items =
      'note' in row
        ? noteMenu(row.note, isCurrent(row), () => rename(row))
        : folder && folderMenu(folder, () => rename(row))
    if (!items) return
    event.preventDefault()
    activeKey = row.key
    const label = `More for ${'note' in row ? row.note.title : row.name}`
    const at = isByKey ? element.getBoundingClientRect() : new DOMRect(event.x, event.y)
    menu = { label, items, opener: event.currentTarget, at, isByKey }
  }

  function moveTo(index: number): void {
    const to = Math.max(0, Math.min(rows.length - 1, index))
    activeKey = rows[to]?.key
    list?.scrollToIndex(to, { align: 'nearest' })
  }

  function onkeydown(event: KeyboardEvent): void {
    const row = rows[active]
    if (!row || event.altKey) return
    const open = 'open' in row ? row.open : undefined
    const page = Math.floor(height / ROW_HEIGHT)
    const parent = () => rows.findLastIndex(({ depth }, n) => n < active && depth < row.depth)
    const move = {
      ArrowDown: () => moveTo(active + 1),
      ArrowUp: () => moveTo(active - 1),
      PageDown: () => moveTo(active + page),
      PageUp: () => moveTo(active - page),
      Home: () => moveTo(0),
      End: () => moveTo(rows.length),
      ArrowRight: () => (open === false ? choose(row) : open && moveTo(active + 1)),
      ArrowLeft: () => (open ? choose(row) : row.depth > 0 && moveTo(parent())),
      Enter: () => choose(row),
      F2: () => rename(row),
    }[event.key]
    if (!move) return
    event.preventDefault()
    move()
  }
</script>

<div class="tree" bind:clientHeight={height}>
  <VList
    bind:this={list}
    data={rows}
    getKey={(row) => row.key}
    itemSize={ROW_HEIGHT}
    keepMounted={[active]}
    role="tree"
    aria-label="Notes"
    aria-activedescendant="{id}-{active}"
    tabindex={0}
    onscroll={(offset) => (treeState.scrolled = offset)}
    {onkeydown}
    {oncontextmenu}
  >
    {#snippet children(row, n)}
      <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus -->
      <div
        id="{id}-{n}"
        class={['item row', { active: n === active, held: menu && n === active }]}
        data-row={n}
        role="treeitem"
        aria-level={row.depth + 1}
        aria-posinset={row.place}
        aria-setsize={row.among}
        aria-expanded={'open' in row ? row.open : undefined}
        aria-selected={isCurrent(row)}
        style:height="{ROW_HEIGHT}px"
        style:--depth={Math.min(row.depth, 8)}
        onclick={() => choose(row)}
      >
        {#if 'open' in row}
          {#if row.open}<ChevronDown />{:else}<ChevronRight />{/if}
          <strong class="truncate">{row.name}</strong>
          <span class="soft small number">{figure(row.count)}</span>
        {:else}
          {const { title, kind, shared, closed } = $derived(row.note)}
          {const Glyph = $derived(KINDS[kind].icon)}
          <Glyph />
          <span class={['truncate', { closed }]} {title}>{title}</span>
          {#if closed}<span class="visually-hidden">(closed)</span>{/if}
          {#if shared}<Eye /><span class="visually-hidden">(shared)</span>{/if}
        {/if}
      </div>
    {/snippet}
  </VList>
</div>
{#if menu}<OpenMenu {...menu} onclose={() => (menu = undefined)} />{/if}
{#if moving}<MoveFolder folder={moving} onclose={() => (moving = undefined)} />{/if}

<style>
  .tree {
    flex: 1;
    min-height: 0;

    :global([role='tree']) {
      outline: none;
    }
  }
  :global([role='tree']:focus-visible) .active {
    outline: 2px solid var(--focus);
    outline-offset: -2px;
  }
  .item {
    gap: 6px;
    margin-inline: var(--space-2);
    padding-inline: calc(6px + var(--depth) * 12px) var(--space-2);
    border-radius: var(--radius);
    cursor: pointer;
    user-select: none;

    &:hover,
    &.held,
    &[aria-selected='true'] {
      background: var(--wash);
    }
    &[aria-selected='true'] {
      box-shadow: inset 2px 0 var(--accent);
    }
    :global(.lucide) {
      color: var(--ink-soft);
    }
  }
  .truncate {
    flex: 1;
  }
  .closed {
    color: var(--ink-soft);
    text-decoration: line-through;
  }
</style>
