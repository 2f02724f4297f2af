import ChevronsUp from '@lucide/svelte/icons/chevrons-up'
import Dumbbell from '@lucide/svelte/icons/dumbbell'
import Flag from '@lucide/svelte/icons/flag'
import Gem from '@lucide/svelte/icons/gem'
import ListTodo from '@lucide/svelte/icons/list-todo'
import MapPin from '@lucide/svelte/icons/map-pin'
import Scale from '@lucide/svelte/icons/scale'
import Swords from '@lucide/svelte/icons/swords'
import Tent from '@lucide/svelte/icons/tent'
import type { Need, Needs } from '../../campaign/overview/needs.ts'
import { counted } from '../../wording/words.ts'
import { act } from '../backend/act.ts'
import { queueHref } from '../links/level-queue.ts'
import { characterHref, openingHref } from '../links/party.ts'
import { sessionHref } from '../links/sessions.ts'
import { treasuryHref } from '../links/treasury.ts'
import type { Href, Icon } from '../ui/types.ts'

export interface NeedKind {
  icon: Icon
  tone?: 'danger' | 'good' | 'gold'
  action: string
  /** Where one is dealt with, given all of its kind. */
  href(need: Need, all: Need[]): Href
  /** The one row that several are folded into, where they are too slight for a row each. */
  folded?(all: Need[]): string
  /** How one is accepted as it is, where it can be. */
  waive?: { label: string; run(need: Need): Promise<unknown> }
}

const LET_STAND: NeedKind['waive'] = {
  label: 'Let it stand',
  run: ({ eventId = 0, text }) => act('flags.letStand', { eventId, text }),
}

const DISMISS: NeedKind['waive'] = {
  label: LET_STAND.label,
  run: ({ id, text }) => act('party.dismissReminder', { id, text }),
}

/** The most pressing first. */
export const NEED_KINDS: Record<keyof Needs, NeedKind> = {
  flagged: { icon: Flag, tone: 'danger', action: 'Review', href: characterHref, waive: LET_STAND },
  overdrawn: {
    icon: Flag,
    tone: 'danger',
    action: 'Review',
    href: ({ id }) => treasuryHref({ holder: id }),
    waive: LET_STAND,
  },
  unsettled: { icon: Scale, tone: 'gold', action: 'Settle up', href: sessionHref },
  levels: {
    icon: ChevronsUp,
    tone: 'good',
    action: 'Level up',
    href: (need, all) => queueHref({ ids: [...new Set([need, ...all])].map(({ id }) => id) }),
  },
  afield: { icon: Tent, action: 'Open the session', href: sessionHref },
  unvalued: {
    icon: Gem,
    action: 'Give a value',
    href: sessionHref,
    waive: {
      label: 'Keep without a price',
      run: ({ rowIds = [] }) => act('loot.markKeepsakes', { ids: rowIds }),
    },
  },
  unrated: { icon: Swords, action: 'Give a rating', href: sessionHref },
  leftBehind: { icon: MapPin, action: 'Open the session', href: sessionHref },
  training: { icon: Dumbbell, action: 'Train', href: characterHref, waive: DISMISS },
  openPicks: {
    icon: ListTodo,
    action: 'Choose',
    href: openingHref,
    waive: DISMISS,
    folded: (all) => `${counted(all.length, 'character')} joined with picks left open`,
  },
}
