<script lang="ts">
  import { DropdownMenu } from 'bits-ui'
  import { anchoredTo } from './floating.ts'
  import type { MenuItems } from './types.ts'

  interface Props {
    label: string
    items: MenuItems
    /** What opened it, and has the focus again afterwards. */
    opener: HTMLElement
    /** Where it stands, if not by the opener: at the pointer, say. */
    at?: DOMRect
    align?: 'start' | 'end'
    isByKey: boolean
    onclose: () => void
  }

  let { label, items, opener, at, align = 'start', isByKey, onclose }: Props = $props()

  let menu = $state<HTMLElement | null>(null)

  function takeFocus(event: Event): void {
    event.preventDefault()
    const first =
      isByKey && menu?.querySelector<HTMLElement>('[role=menuitem]:not([data-disabled])')
    ;(first || menu)?.focus({ preventScroll: true })
  }

  /** Tab goes on from the opener. */
  function onkeydown({ key }: KeyboardEvent): void {
    if (key !== 'Tab') return
    opener.focus()
    onclose()
  }
</script>

<DropdownMenu.Root open onOpenChange={onclose}>
  <DropdownMenu.Portal>
    <DropdownMenu.Content
      {...anchoredTo(opener)}
      customAnchor={at ? { getBoundingClientRect: () => at } : opener}
      class="menu floating"
      aria-label={label}
      {align}
      sideOffset={4}
      onOpenAutoFocus={takeFocus}
      onFocusOutside={({ target }) => target !== opener && onclose()}
      {onkeydown}
      bind:ref={menu}
    >
      {#each items as item, n (n)}
        {#if item === 'separator'}
          <DropdownMenu.Separator role="separator" />
        {:else if item}
          <!-- The action waits for the menu to hand the focus back, so that it can move it on. -->
          <DropdownMenu.Item
            class={['row', { danger: item.danger }]}
            disabled={item.disabled}
            onSelect={() => setTimeout(item.action)}
          >
            {#if item.icon}<item.icon />{/if}
            {item.label}
          </DropdownMenu.Item>
        {/if}
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  :global {
    .menu {
      min-width: 170px;
      max-height: var(--bits-floating-available-height);
      padding: var(--space-1);
      overflow-y: auto;
      [role='menuitem'] {
        padding: 5px var(--space-2);
        border-radius: var(--radius);
        outline-offset: -2px;
        cursor: pointer;
      }
      [data-highlighted] {
        background: var(--wash);
      }
      [data-disabled] {
        opacity: 0.5;
        cursor: default;
      }
      [role='separator'] {
        margin: var(--space-1);
        border-top: 1px solid var(--line);
      }
    }
  }
</style>
