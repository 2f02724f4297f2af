<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import Button from '../ui/Button.svelte'
  import Menu from '../ui/Menu.svelte'
  import type { MenuItem } from '../ui/types.ts'

  /** A table cell that shows the current choice, and opens a menu of the others. */
  let { label, chosen, items }: { label: string; chosen: string; items: MenuItem[] } = $props()
</script>

<td>
  <Menu {label} {items}>
    {#snippet trigger(props)}
      <Button {...props} small variant="quiet" aria-label="{label}: {chosen}">
        <span class="truncate">{chosen}</span><ChevronDown />
      </Button>
    {/snippet}
  </Menu>
</td>

<style>
  td {
    padding-inline: 0;
  }
  span {
    max-width: 9vw;
    @media (width < 960px) {
      max-width: 130px;
    }
  }
  td :global(.lucide) {
    width: 11px;
    margin-inline: -4px -6px;
    opacity: 0;
  }
  :global(tr:is(:hover, :focus-within)) td :global(.lucide) {
    opacity: 1;
  }
</style>
