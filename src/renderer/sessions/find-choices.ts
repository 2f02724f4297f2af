import type { Account } from '../../campaign/records/accounts.ts'
import type { LootView, SessionView } from '../../campaign/sessions/view.ts'
import { act } from '../backend/act.ts'
import type { MenuItem } from '../ui/types.ts'

const FATES = { home: 'Brought home', carried: 'Carried', left: 'Left behind', lost: 'Lost' }

export function fateText({ fate, fateIn }: LootView, session: SessionView): string {
  if (!fateIn || fateIn.id === session.id) return FATES[fate]
  return `${fate === 'lost' ? 'Lost' : 'Home'} in session ${fateIn.number}`
}

export function fateChoices({ id }: LootView, session: SessionView): MenuItem[] {
  const choices = [
    ['home', session.state === 'afield' ? 'Carried with the party' : FATES.home],
    ['left', FATES.left],
    ['lost', FATES.lost],
  ] as const
  return choices.map(([fate, label]) => ({
    label,
    action: () => act('loot.setFate', { id, fate, sessionId: session.id }),
  }))
}

export function holderText({ holder, kind }: LootView): string {
  return holder?.name ?? (kind === 'coins' ? 'Shared' : 'The party')
}

/** An item that nobody takes is in the fund already, so only coins are offered to it. */
export function holderChoices(loot: LootView, holders: Account[]): MenuItem[] {
  const takers = holders.filter(({ kind }) => kind !== 'fund' || loot.kind === 'coins')
  return [{ id: null, name: holderText({ ...loot, holder: null }) }, ...takers].map((holder) => ({
    label: holder.name,
    action: () => act('loot.edit', { id: loot.id, holderId: holder.id }),
  }))
}
