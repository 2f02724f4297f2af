<script lang="ts">
  import { saveWithDrafts } from '../backend/drafts.svelte.ts'
  import HiddenWords from './HiddenWords.svelte'
  import { isShortcut } from './keys.ts'

  interface Props {
    value: string
    label: string
    placeholder?: string
    /** Return the command's promise, and the new text stays up until the saved one arrives. */
    oncommit: (text: string) => unknown
  }

  let { value, label, placeholder, oncommit }: Props = $props()

  let draft = $state<string>()
  let sent: string | undefined

  async function commit(): Promise<void> {
    const typed = draft
    if (typed === undefined || typed === sent) return
    sent = typed
    try {
      if (typed.trim() !== value) await oncommit(typed.trim())
    } finally {
      if (draft === typed) draft = undefined
      sent = undefined
    }
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing || isShortcut(event)) return
    if (event.key === 'Enter') {
      event.preventDefault()
      commit()
    } else if (event.key === 'Escape' && draft !== undefined) {
      event.stopPropagation()
      draft = undefined
    }
  }

  saveWithDrafts(commit)
</script>

<!-- A textarea, so that a long title wraps as the text around it would. -->
<textarea
  rows="1"
  spellcheck="false"
  aria-label={label}
  {placeholder}
  {onkeydown}
  bind:value={() => draft ?? value, (text) => (draft = text.replace(/\r?\n/g, ' '))}></textarea>
<HiddenWords text={draft ?? value} />

<style>
  textarea {
    display: block;
    min-width: 3ch;
    max-width: calc(100% + 10px);
    min-height: 0;
    margin: -2px -5px;
    padding: 2px 5px;
    overflow: hidden;
    border: 0;
    background: none;
    field-sizing: content;
    resize: none;
  }
  textarea:hover {
    background: var(--wash);
  }
  textarea:focus {
    background: var(--card);
  }
</style>
