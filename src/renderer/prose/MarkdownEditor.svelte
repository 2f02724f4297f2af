<script lang="ts" module>
  /** The editor is heavy, so it is fetched when first needed. From then on it opens at once. */
  let openEditor: typeof import('./editor.ts').openEditor | undefined
</script>

<script lang="ts">
  import { onMount, untrack } from 'svelte'
  import { linksIn } from '../../markdown/links.ts'
  import { route } from '../navigation/router.svelte.ts'
  import { liveDestinations } from './destinations.svelte.ts'
  import type { Editor } from './editor.ts'
  import './markdown.css'
  import { shortcut, TOOLS } from './tools.ts'

  interface Props {
    /** To edit another document, make a new editor with `{#key}`, so that undo starts afresh. */
    value: string
    label: string
    placeholder: string
    onchange: (text: string) => void
  }

  const { value, label, placeholder, onchange }: Props = $props()

  /** Roughly the marks that live preview hides, so that lines wrap alike before it loads. */
  const HIDDEN_MARKS = /\[\[[^[\]|\n]*\||\]\([^()\n]*\)|%%|[*[\]]/g

  const isFirst = !openEditor
  let page: HTMLElement
  let editor = $state.raw<Editor>()
  // A refetch that brings the same text is no change, and must not undo unsaved typing.
  const text = $derived(value)

  const destinations = liveDestinations(() =>
    linksIn(text).flatMap((link) => (link.picture ? [] : link.target)),
  )
  let awaitsFocus = false

  /** Takes the focus now or, if the editor is still loading, once it has. */
  export function focus(): void {
    awaitsFocus = true
    editor?.focus()
  }

  onMount(() => {
    let closed = false
    function open(): void {
      if (closed) return
      const setting = { label, placeholder, text, links: destinations() }
      editor = openEditor?.(page, setting, (typed) => onchange(typed))
      if (awaitsFocus) editor?.focus()
    }
    if (openEditor) open()
    else void import('./editor.ts').then((loaded) => (openEditor = loaded.openEditor)).then(open)
    return () => {
      closed = true
      editor?.destroy()
    }
  })

  $effect(() => editor?.showLabel(label))
  $effect(() => {
    const [open, latest] = [editor, text]
    untrack(() => open?.show(latest))
  })
  $effect(() => {
    const [open, known] = [editor, destinations()]
    untrack(() => open?.showLinks(known))
  })
  $effect(() => {
    const [open, heading] = [editor, route.query('heading')]
    if (heading) untrack(() => open?.showHeading(heading))
  })
</script>

<div class="editor">
  <div class="perch">
    <div class="tools" role="group" aria-label="Formatting">
      {#each TOOLS as tool (tool.format)}
        <!-- Tab leaves the editor, so the keyboard reaches these by their shortcuts. -->
        <button
          type="button"
          tabindex="-1"
          class={tool.format}
          aria-label={tool.name}
          title="{tool.name} ({shortcut(tool.key)})"
          onmousedown={(event) => event.preventDefault()}
          onclick={() => editor?.format(tool.format)}
        >
          <tool.icon size={14} aria-hidden="true" />
          {#if tool.format === 'secret'}{tool.name}{/if}
        </button>
      {/each}
    </div>
  </div>
  <div class="markdown" bind:this={page}></div>
  {#if !editor && isFirst}
    <!-- Shows the words, and holds the editor's height, while it loads. -->
    <div class="markdown stand-in">{value.replace(HIDDEN_MARKS, '') + '\u200b'}</div>
  {/if}
</div>

<style>
  .editor {
    max-width: 49rem;
    margin-inline: -0.5rem;
    padding: 0.375rem 0.5rem;
    border-radius: var(--radius);

    &:hover {
      box-shadow: 0 0 0 1px var(--line);
    }
    &:focus-within {
      background: var(--card);
      box-shadow: 0 0 0 1.5px var(--focus);
    }
  }
  .markdown {
    --least-height: calc(3 * var(--leading));
  }
  .stand-in {
    min-height: var(--least-height);
    white-space: pre-wrap;
  }
  .perch {
    position: sticky;
    top: 2.5rem;
    z-index: 1;
  }
  .tools {
    position: absolute;
    right: 0;
    bottom: 0.125rem;
    display: none;
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);

    .editor:focus-within & {
      display: flex;
    }
  }
  button {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    height: 1.5rem;
    padding: 0 0.4rem;
    border: 0;
    border-radius: calc(var(--radius) - 2px);
    background: none;
    color: var(--ink-soft);
    font: 600 0.75rem var(--font-ui);
    white-space: nowrap;
    cursor: pointer;

    &:hover {
      background: var(--wash);
    }
    &.secret {
      color: var(--secret);
    }
  }
</style>
