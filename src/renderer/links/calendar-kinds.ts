import AlarmClock from '@lucide/svelte/icons/alarm-clock'
import Coins from '@lucide/svelte/icons/coins'
import Flag from '@lucide/svelte/icons/flag'
import Hourglass from '@lucide/svelte/icons/hourglass'
import ScrollText from '@lucide/svelte/icons/scroll-text'
import type { Happening } from '../../campaign/calendar/happenings.ts'
import type { Icon } from '../ui/types.ts'

/** `tone` names a pair of colour tokens. */
export const KINDS: Record<Happening['kind'], { name: string; icon: Icon; tone?: string }> = {
  session: { name: 'Session', icon: ScrollText },
  event: { name: 'Event', icon: Flag },
  deadline: { name: 'Deadline', icon: AlarmClock, tone: 'danger' },
  job: { name: 'Downtime', icon: Hourglass, tone: 'good' },
  upkeep: { name: 'Payment', icon: Coins, tone: 'gold' },
}

export const ENTRY_KINDS = (['event', 'deadline'] as const).map((value) => ({
  value,
  label: KINDS[value].name,
}))
