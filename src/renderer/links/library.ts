import Backpack from '@lucide/svelte/icons/backpack'
import Skull from '@lucide/svelte/icons/skull'
import Sparkles from '@lucide/svelte/icons/sparkles'
import WandSparkles from '@lucide/svelte/icons/wand-sparkles'
import type { EntryKind } from '../../rules/library/schema.ts'
import type { Href, Icon } from '../ui/types.ts'

/** `one` follows "Add". */
export const ENTRY_KINDS: Record<EntryKind, { label: string; one: string; icon: Icon }> = {
  monsters: { label: 'Monsters', one: 'a monster', icon: Skull },
  gear: { label: 'Gear', one: 'gear', icon: Backpack },
  spells: { label: 'Spells', one: 'a spell', icon: Sparkles },
  magic: { label: 'Magic items', one: 'a magic item', icon: WandSparkles },
}

export const EVERY_KIND = Object.keys(ENTRY_KINDS) as EntryKind[]

/** The GM's own entries go by `id`, and a game's by `name`. */
export interface EntryRef {
  kind: EntryKind
  name?: string
  id?: number
}

/** With no kind, it lists them all. */
export function libraryHref(show?: EntryKind): Href {
  return show ? `#/library?show=${show}` : '#/library'
}

/** `show` is the list to have beside it. */
export function entryHref({ kind, name = '', id }: EntryRef, show: EntryKind | 'all' = kind): Href {
  const which = id ? `id=${id}` : `name=${encodeURIComponent(name)}`
  return `#/library?show=${show}&kind=${kind}&${which}`
}
