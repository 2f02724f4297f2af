import Coins from '@lucide/svelte/icons/coins'
import Gem from '@lucide/svelte/icons/gem'
import { matches } from '../../wording/matching.ts'
import { read } from '../backend/replies.ts'
import type { PaletteEntry } from '../extensions/types.ts'
import { treasuryHref } from '../links/treasury.ts'
import { FORMS, OFFERED } from './transactions/forms.ts'

export default async function treasuryEntries(typed: string): Promise<PaletteEntry[]> {
  if (typed.trim() === '') return []
  const [holders, { lots }] = await Promise.all([
    read('treasury.holders'),
    read('treasury.items', { text: typed, limit: 6 }),
  ])
  const transactions = OFFERED.flat().map((deal) => ({
    group: 'Actions',
    label: FORMS[deal].title,
    icon: FORMS[deal].icon,
    href: treasuryHref({ deal }),
  }))
  const purses = holders.map(({ id, kind, name }) => ({
    group: 'Treasury',
    label: kind === 'purse' ? `${name}’s purse` : name,
    icon: Coins,
    href: treasuryHref({ holder: id }),
  }))
  const items = lots.map(({ name, holder }) => ({
    group: 'Items',
    label: name,
    detail: holder,
    icon: Gem,
    href: treasuryHref({ tab: 'items', find: name }),
  }))
  return [...[...transactions, ...purses].filter(({ label }) => matches(typed, label)), ...items]
}
