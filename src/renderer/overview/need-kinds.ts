import ChevronsUp from '@lucide/svelte/icons/chevrons-up'
import Dumbbell from '@lucide/svelte/icons/dumbbell'
import Flag from '@lucide/svelte/icons/flag'
import Gem from '@lucide/svelte/icons/gem'
import ListTodo from '@lucide/svelte/icons/list-todo'
import MapPin from '@lucide/svelte/icons/map-pin'
import Scale from '@lucide/svelte/icons/scale'
import Swords from '@lucide/svelte/icons/swords'
import Tent from '@lucide/svelte/icons/tent'
import UserX from '@lucide/svelte/icons/user-x'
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
  /** The screen that resolves a need. `all` is every need of its kind. */
  href(need: Need, all: Need[]): Href
  /** The text of one collapsed row, for kinds too minor for a row each. */
  folded?(all: Need[]): string
  /** The button that dismisses a need without resolving it, if that is allowed. */
  waive?: { label: string; run(need: Need): Promise<unknown> }
}

const DISMISS_FLAG: NeedKind['waive'] = {
  label: 'Ignore',
  run: ({ eventId = 0, text }) => act('flags.letStand', { eventId, text }),
}

const DISMISS_REMINDER: NeedKind['waive'] = {
  label: DISMISS_FLAG.label,
  run: ({ id, text }) => act('party.dismissReminder', { id, text }),
}

/** The most pressing first. */
export const NEED_KINDS: Record<keyof Needs, NeedKind> = {
  flagged: {
    icon: Flag,
    tone: 'danger',
    action: 'Review',
    href: characterHref,
    waive: DISMISS_FLAG,
  },
  overdrawn: {
    icon: Flag,
    tone: 'danger',
    action: 'Review',
    href: ({ id }) => treasuryHref({ holder: id }),
    waive: DISMISS_FLAG,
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
  masterless: { icon: UserX, action: 'Decide', href: characterHref, waive: DISMISS_REMINDER },
  training: { icon: Dumbbell, action: 'Train', href: characterHref, waive: DISMISS_REMINDER },
  openPicks: {
    icon: ListTodo,
    action: 'Choose',
    href: openingHref,
    waive: DISMISS_REMINDER,
    folded: (all) => `${counted(all.length, 'character')} joined with picks left open`,
  },
}
