<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { CardSubject } from '../../campaign/entries/cards.ts'
  import { cardOn } from '../links/cards.ts'

  /** A name that is no control, and can be reached by Tab for the sake of its hover card. */
  let { children, ...subject }: CardSubject & { children?: Snippet } = $props()
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<span tabindex="0" {...cardOn(subject)}>
  {#if children}{@render children()}{:else}{subject.name}{/if}
</span>

<style>
  span {
    border-radius: 2px;
  }
</style>
