<script lang="ts">
  import { Popover } from 'bits-ui'
  import type { Snippet } from 'svelte'
  import { anchoredTo, triggerProps } from './floating.ts'

  interface Props {
    label: string
    open?: boolean
    width?: number
    /** Spread the snippet's argument on a Button, Chip or button. */
    trigger: Snippet<[Record<string, unknown>]>
    children: Snippet
  }

  let { label, open = $bindable(false), width = 300, trigger, children }: Props = $props()

  let anchor = $state.raw<HTMLElement>()

  function toggle(button: HTMLElement): void {
    anchor = button
    open = !open
  }
</script>

{@render trigger(triggerProps('dialog', open, toggle))}
{#if open && anchor}
  <Popover.Root bind:open>
    <Popover.Portal>
      <Popover.Content
        {...anchoredTo(anchor)}
        class="popover floating stack"
        role="dialog"
        aria-label={label}
        style="width: {width}px"
        align="start"
        sideOffset={6}
      >
        {@render children()}
      </Popover.Content>
    </Popover.Portal>
  </Popover.Root>
{/if}

<style>
  :global(.popover) {
    max-height: var(--bits-floating-available-height);
    padding: var(--space-3);
    overflow-y: auto;
  }
</style>
