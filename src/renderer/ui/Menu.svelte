<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis'
  import type { Snippet } from 'svelte'
  import { triggerProps } from './floating.ts'
  import IconButton from './IconButton.svelte'
  import OpenMenu from './OpenMenu.svelte'
  import type { MenuItems } from './types.ts'

  interface Props {
    label: string
    items: MenuItems
    /** Spread the snippet's argument on a Button or Chip. Without it, the trigger is "…". */
    trigger?: Snippet<[Record<string, unknown>]>
  }

  let { label, items, trigger }: Props = $props()

  let open = $state(false)
  let anchor = $state.raw<HTMLElement>()
  let isByKey = $state(false)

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
</script>

{#if trigger}{@render trigger(opener)}{:else}<IconButton {...opener} icon={Ellipsis} {label} />{/if}
{#if open && anchor}
  <OpenMenu
    {label}
    {items}
    opener={anchor}
    align={trigger ? 'start' : 'end'}
    {isByKey}
    onclose={() => (open = false)}
  />
{/if}
