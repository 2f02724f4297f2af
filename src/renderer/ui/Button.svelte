<script lang="ts">
  import type { HTMLAttributes, HTMLButtonAttributes } from 'svelte/elements'
  import type { Href, Icon } from './types.ts'

  interface Props
    extends HTMLAttributes<HTMLElement>, Pick<HTMLButtonAttributes, 'type' | 'disabled'> {
    variant?: 'primary' | 'plain' | 'quiet' | 'danger'
    icon?: Icon
    href?: Href
    small?: boolean
    wide?: boolean
  }

  let {
    variant = 'plain',
    icon: Glyph,
    href,
    small,
    wide,
    type = 'button',
    disabled,
    onclick,
    children,
    class: extra,
    ...rest
  }: Props = $props()

  const link = $derived(href && !disabled)
  let isWorking = false

  /** A press does nothing while the last one's work is still under way. */
  async function press(event: MouseEvent & { currentTarget: HTMLElement }): Promise<void> {
    if (isWorking) return
    isWorking = true
    try {
      await onclick?.(event)
    } finally {
      isWorking = false
    }
  }
</script>

<svelte:element
  this={link ? 'a' : 'button'}
  {...rest}
  {...link ? { href } : { type, disabled }}
  onclick={press}
  class={['button', variant, { small, wide }, extra]}
>
  {#if Glyph}<Glyph />{/if}
  {@render children?.()}
</svelte:element>

<style>
  .button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: var(--control);
    padding: 0 var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--radius);
    color: var(--ink);
    font: 500 var(--text-md) var(--font-ui);
    text-decoration: none;
    white-space: nowrap;
    transition: background-color 0.1s;
  }
  .button:hover:not(:disabled),
  .button[aria-expanded='true'] {
    background: var(--hover, var(--wash));
  }
  .plain,
  .danger {
    border-color: color-mix(in srgb, var(--line), var(--ink) 10%);
    background: var(--card);
  }
  .primary {
    --hover: color-mix(in srgb, var(--accent), var(--ink) 20%);
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
  .quiet {
    color: var(--ink-soft);
  }
  .danger {
    --hover: var(--danger-wash);
    color: var(--danger);
  }
  .small {
    height: 24px;
    padding: 0 var(--space-2);
    font-size: var(--text-sm);
  }
  .wide {
    width: 100%;
    height: 36px;
  }
</style>
