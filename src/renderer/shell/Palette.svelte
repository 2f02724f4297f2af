<script lang="ts">
  import Search from '@lucide/svelte/icons/search'
  import { tick } from 'svelte'
  import type { PaletteEntry } from '../extensions/types.ts'
  import { go } from '../navigation/router.svelte.ts'
  import Marked from '../search/Marked.svelte'
  import Kbd from '../ui/Kbd.svelte'
  import Modal from '../ui/Modal.svelte'
  import { search } from './search.ts'

  let { onclose }: { onclose: () => void } = $props()

  const id = $props.id()
  let entries = $state.raw<PaletteEntry[]>()
  let chosen = $state(0)
  let latest: Promise<PaletteEntry[]>

  async function look(typed: string): Promise<void> {
    const searching = (latest = search(typed.trim()))
    const found = await searching
    if (searching !== latest) return
    entries = found
    chosen = 0
    document.getElementById(id)?.scrollTo(0, 0)
  }

  async function run(entry: PaletteEntry | undefined): Promise<void> {
    if (!entry) return
    onclose()
    await tick()
    if ('href' in entry) go(entry.href)
    else entry.action()
  }

  async function onkeydown(event: KeyboardEvent): Promise<void> {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    if (event.isComposing || !(step || event.key === 'Enter')) return
    event.preventDefault()
    // A quick typist's Enter is for the words typed, whose results may not be up yet.
    const found = await latest
    if (!step) return run(found[chosen])
    chosen = (chosen + step + found.length) % found.length
    document.getElementById(`${id}-${chosen}`)?.scrollIntoView({ block: 'nearest' })
  }

  look('')
</script>

<Modal label="Search or do" width={640} {onclose}>
  <div class="ask row">
    <Search />
    <input
      role="combobox"
      aria-label="Search or do"
      aria-controls={id}
      aria-expanded={Boolean(entries?.length)}
      aria-activedescendant={entries?.length ? `${id}-${chosen}` : undefined}
      placeholder="Search or do…"
      autocomplete="off"
      spellcheck="false"
      maxlength="200"
      oninput={(event) => look(event.currentTarget.value)}
      {onkeydown}
    />
    <Kbd keys="Esc" />
  </div>
  <div {id} class="entries" role="listbox" aria-label="Results" hidden={!entries?.length}>
    {#each entries ?? [] as entry, n (n)}
      {#if entry.group !== entries?.[n - 1]?.group}<p class="caps" aria-hidden="true">
          {entry.group}
        </p>{/if}
      <button
        id="{id}-{n}"
        role="option"
        tabindex="-1"
        aria-selected={n === chosen}
        onpointermove={() => (chosen = n)}
        onclick={() => run(entry)}
      >
        <span class="row">
          {#if entry.icon}<entry.icon />{/if}
          <span class="label truncate">
            {#if entry.found}<Marked excerpt={entry.found.heading} />{:else}{entry.label}{/if}
          </span>
          <span class="soft truncate">{entry.detail}</span>
        </span>
        {#if entry.found?.excerpt.length}
          <span class="excerpt soft small truncate"><Marked excerpt={entry.found.excerpt} /></span>
        {/if}
      </button>
    {/each}
  </div>
  {#if entries?.length === 0}<p class="none soft" role="status">
      Nothing matches. Try fewer words.
    </p>{/if}
</Modal>

<style>
  .ask {
    padding: var(--space-2) var(--space-4);
    border-bottom: 1px solid var(--line);
  }
  input {
    flex: 1;
    height: 34px;
    padding: 0;
    border: 0;
    outline: none;
    font-size: 0.9375rem;
  }
  .entries {
    max-height: 56vh;
    padding: 0 var(--space-2) var(--space-2);
    overflow-y: auto;
    scroll-padding-block: 34px;
  }
  .caps {
    padding: var(--space-3) var(--space-2) var(--space-1);
  }
  button {
    display: block;
    width: 100%;
    padding: 6px var(--space-2);
    border-radius: var(--radius);
  }
  .excerpt {
    display: block;
    margin-left: 23px;
  }
  .label {
    flex: none;
    max-width: 70%;
  }
  [aria-selected='true'] {
    background: var(--wash);
    box-shadow: inset 2px 0 var(--accent);
  }
  .none {
    padding: var(--space-6);
    text-align: center;
  }
</style>
