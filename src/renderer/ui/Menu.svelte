<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis'
  import { DropdownMenu } from 'bits-ui'
  import type { Snippet } from 'svelte'
  import { anchoredTo, triggerProps } from './floating.ts'
  import IconButton from './IconButton.svelte'
  import type { MenuItem } from './types.ts'

  interface Props {
    label: string
    /** A false entry is left out, so `retired && { … }` works. */
    items: readonly (MenuItem | 'separator' | false)[]
    /** Spread what it is given on a Button or Chip. Without it, the trigger is "…". */
    trigger?: Snippet<[Record<string, unknown>]>
  }

  let { label, items, trigger }: Props = $props()

  let open = $state(false)
  let anchor = $state.raw<HTMLElement>()
  let menu = $state<HTMLElement | null>(null)
  let isByKey = false

  const opener = $derived({
    ...triggerProps('menu', open, toggle),
    onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
      if (event.key !== 'ArrowDown') return
      event.preventDefault()
      event.currentTarget.click()
    },
  })

  function toggle(button: HTMLElement, { detail }: MouseEvent): void {
    anchor = button
    isByKey = detail === 0
    open = !open
  }

  function takeFocus(event: Event): void {
    event.preventDefault()
    const first =
      isByKey && menu?.querySelector<HTMLElement>('[role=menuitem]:not([data-disabled])')
    ;(first || menu)?.focus({ preventScroll: true })
  }

  /** Tab goes on from the trigger. */
  function onkeydown({ key }: KeyboardEvent): void {
    if (key !== 'Tab') return
    anchor?.focus()
    open = false
  }
</script>

{#if trigger}{@render trigger(opener)}{:else}<IconButton {...opener} icon={Ellipsis} {label} />{/if}
{#if open && anchor}
  <DropdownMenu.Root bind:open>
    <DropdownMenu.Portal>
      <DropdownMenu.Content
        {...anchoredTo(anchor)}
        class="menu floating"
        aria-label={label}
        align={trigger ? 'start' : 'end'}
        sideOffset={4}
        onOpenAutoFocus={takeFocus}
        onFocusOutside={({ target }) => (open &&= target === anchor)}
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
{/if}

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
