<script lang="ts">
  import type { Snippet } from 'svelte'
  import { on } from 'svelte/events'
  import Button from './Button.svelte'
  import type { Href } from './types.ts'

  /** How a page is reached, or false where there is nothing that way. */
  type Turn = { href: Href } | { onclick: () => void } | false

  interface Props {
    label: string
    back: Turn
    onward: Turn
    /** For a list that is not latest first. */
    alphabetical?: boolean
    children?: Snippet
  }

  let { label, back, onward, alphabetical, children }: Props = $props()

  /** Scrolls to the top on a change of page, since the pager is below its list. */
  function rewinding(nav: HTMLElement): () => void {
    return on(nav, 'click', ({ target }) => {
      ;(target as Element).closest('a, button')?.closest('.leaf, [role=dialog]')?.scrollTo(0, 0)
    })
  }
</script>

{#if back || onward}
  <nav data-repeats class="row spread" aria-label={label} {@attach rewinding}>
    <Button small disabled={!back} {...back || {}}>{alphabetical ? 'Previous' : 'Later'}</Button>
    {@render children?.()}
    <Button small disabled={!onward} {...onward || {}}>{alphabetical ? 'Next' : 'Earlier'}</Button>
  </nav>
{/if}
