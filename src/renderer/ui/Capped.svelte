<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte'
  import ShowMore from './ShowMore.svelte'

  interface Props {
    items: Item[]
    /** How many are drawn at first. */
    limit?: number
    children: Snippet<[Item[]]>
  }

  /** Draws the head of a long list, and more of it on request. */
  let { items, limit = 30, children }: Props = $props()
</script>

{@render children(items.slice(0, limit))}
<ShowMore count={items.length} bind:limit />
