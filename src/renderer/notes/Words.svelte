<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import Chip from '../ui/Chip.svelte'
  import WordField from './WordField.svelte'

  interface Props {
    adding: string
    words: string[]
    /** Splits the typed text into several words. */
    separator?: string
    completes?: 'tag'
    onchange: (words: string[]) => unknown
  }

  let { adding, words, separator, completes, onchange }: Props = $props()

  let list: HTMLElement

  function remove(word: string): void {
    list.querySelector('input')?.focus()
    onchange(words.filter((other) => other !== word))
  }
</script>

<div class="row wrap" style:--gap="var(--space-1)" bind:this={list}>
  {#each words as word (word)}
    <Chip aria-label="Remove {word}" style="max-width: 100%" onclick={() => remove(word)}>
      <span class="truncate">{word}</span><X />
    </Chip>
  {/each}
  <WordField
    label={adding}
    placeholder={adding}
    {completes}
    oncommit={(text) => onchange([...words, ...(separator ? text.split(separator) : [text])])}
  />
</div>
