import type { Href } from '../ui/types.ts'

let hash = $state(location.hash)
const path = $derived(hash.slice(1).split('?')[0] || '/')

addEventListener('hashchange', () => (hash = location.hash))

export const route = {
  get path(): string {
    return path
  },
  /** A value from after the "?". A change there keeps the screen mounted. */
  query(name: string): string | undefined {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- it is read and dropped
    return new URLSearchParams(hash.split('?')[1]).get(name) ?? undefined
  },
}

export function go(href: Href, { replace = false } = {}): void {
  if (replace) history.replaceState(null, '', href)
  else location.hash = href
  hash = location.hash
}
