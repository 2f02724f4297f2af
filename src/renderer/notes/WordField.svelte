<script lang="ts">
  import { matches } from '../../wording/matching.ts'
  import { saveWithDrafts } from '../backend/drafts.svelte.ts'
  import { live } from '../backend/live.svelte.ts'

  interface Props {
    label: string
    placeholder: string
    value?: string
    /** What other notes use, to complete from. It is asked only while the field has the focus. */
    completes?: 'folder' | 'tag'
    oncommit: (text: string) => unknown
  }

  let { label, placeholder, value = '', completes, oncommit }: Props = $props()

  const MOST_OFFERED = 30
  const id = $props.id()
  let draft = $state<string>()
  let sent: string | undefined
  const typed = $derived(draft ?? value)
  let focused = $state(false)
  const used = live('notes.filings', () => (focused && completes ? { of: completes } : undefined))
  const offered = $derived(
    used.value?.filter((word) => matches(typed, word)).slice(0, MOST_OFFERED) ?? [],
  )

  async function commit(): Promise<void> {
    const text = draft
    if (text === undefined || text === sent) return
    sent = text
    if (text !== value) await oncommit(text)
    if (draft === text) draft = undefined
    sent = undefined
  }

  saveWithDrafts(commit)
</script>

<input
  aria-label={label}
  {placeholder}
  autocomplete="off"
  list={completes && id}
  bind:value={() => typed, (text) => (draft = text)}
  onfocus={() => (focused = true)}
  onblur={() => (focused = false)}
  onchange={commit}
/>
{#if completes}
  <datalist {id}>
    {#each offered as word (word)}<option value={word}></option>{/each}
  </datalist>
{/if}

<style>
  input {
    flex: 1 1 6.5rem;
    width: 6.5rem;

    &:not(:hover, :focus) {
      border-color: transparent;
      background: none;
    }
  }
</style>
