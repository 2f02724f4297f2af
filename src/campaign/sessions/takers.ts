import type { Taker, WhoIs } from '../../rules/lines/takers.ts'
import type { Campaign } from '../campaign.ts'
import { answeringAmong, plain } from '../names.ts'
import { presenceAt } from '../party/presence.ts'
import { awardPlace } from '../story/order.ts'
import { accountOf, FUND, holders, type Account } from '../treasury/accounts.ts'
import { attendeesOf, type Session } from './session.ts'

const withoutThe = (name: string): string => name.replace(/^the /i, '')

/** Whether some words begin at "Aldric" or "Bold" of Aldric the Bold, and not at "the" or a number. */
function beginsAtName(words: string, name: string): boolean {
  const parts = name.split(/\s+/).filter((word) => /^\P{L}*[\p{Lu}\p{Lt}\p{Lo}]/u.test(word))
  return parts.some((part) => `${plain(words)} `.startsWith(`${plain(part)} `))
}

/**
 * Who can be handed a session's finds: any holder by their whole name, and those at the table by a
 * part of it too. Never the dead, since "sword (Tam)" then says whose it was.
 */
export function takersIn(campaign: Campaign, session: Session): WhoIs {
  const isAlive = ({ characterId: id }: Account): boolean =>
    !id || presenceAt(campaign, awardPlace(session.number), [id])[0]?.status !== 'dead'
  const gather = () => {
    const attended = new Set<number | null>(attendeesOf(campaign, session.id))
    const all = holders(campaign).map((account) => ({ account, name: withoutThe(account.name) }))
    return { answering: answeringAmong(all), attended }
  }
  let table: ReturnType<typeof gather> | undefined

  return (words, plainly): Taker[] => {
    const { answering, attended } = (table ??= gather())
    const found = answering(withoutThe(words))
    const accounts = (tiers: typeof found.wholly): Account[][] =>
      tiers.map((tier) => tier.map(({ account }) => account))
    const named = accounts(found.wholly)
    // "cloak (red)" is a red cloak, even with Red Wulf at the table.
    const partly = plainly || !/^\p{Ll}/u.test(words) ? accounts(found.partly) : []
    const present = [
      ...named,
      ...partly.map((some) => some.filter(({ name }) => beginsAtName(words, name))),
    ].map((some) => some.filter(({ characterId }) => attended.has(characterId)))
    const isFund = plainly && ['party', 'fund'].includes(plain(withoutThe(words)))
    const fitting = [...present, ...named, isFund ? [accountOf(campaign, FUND)] : []]
    return fitting.map((some) => some.filter(isAlive)).find((some) => some.length > 0) ?? []
  }
}
