import Clapperboard from '@lucide/svelte/icons/clapperboard'
import Gem from '@lucide/svelte/icons/gem'
import Swords from '@lucide/svelte/icons/swords'
import type { Part } from '../../campaign/prep/parts.ts'
import type { Href, Icon } from '../ui/types.ts'

export const PART_ICONS: Record<Part['kind'], Icon> = {
  scene: Clapperboard,
  encounter: Swords,
  parcel: Gem,
}

/** A part that was used is shown with the session that used it. */
export function partHref({ id, sessionId }: { id: number; sessionId?: number | null }): Href {
  return `#/prep${sessionId ? `/played/${sessionId}` : ''}?part=${id}`
}

export function fightHref({ id }: { id: number }): Href {
  return `#/prep/fight/${id}`
}

export function tableHref({ id }: { id: number }): Href {
  return `#/prep/tables/${id}`
}
