import Plus from '@lucide/svelte/icons/plus'
import ScrollText from '@lucide/svelte/icons/scroll-text'
import { matches } from '../../wording/matching.ts'
import { sessionName } from '../../wording/sessions.ts'
import { read } from '../backend/replies.ts'
import type { PaletteEntry } from '../extensions/types.ts'
import { sessionHref } from '../links/sessions.ts'
import { beginSession } from './begin.ts'

const LATEST = 3
const MOST = 8

export default async function entries(typed: string): Promise<PaletteEntry[]> {
  const [found, { nextNumber }] = await Promise.all([
    read('sessions.find', { text: typed, limit: typed ? MOST : LATEST }),
    read('sessions.list', { limit: 1 }),
  ])
  const sessions = found.map((session) => ({
    group: 'Sessions',
    label: sessionName(session),
    icon: ScrollText,
    href: sessionHref(session),
  }))
  const label = `Begin session ${nextNumber}`
  const begin = { group: 'Actions', label, icon: Plus, action: beginSession }
  return matches(typed, `${label} new`) ? [...sessions, begin] : sessions
}
