import { folded } from '../../markdown/words.ts'
import type { Taker, WhoIs } from '../../rules/lines/takers.ts'
import type { Campaign } from '../campaign.ts'
import { presenceAt } from '../party/presence.ts'
import { awardPlace } from '../story/order.ts'
import { FUND, holders, type Account } from '../treasury/accounts.ts'
import { attendeesOf, type Session } from './session.ts'

const plain = (name: string): string => folded(name).replace(/^the /, '')

/** "Brother" and "Osric", or "Aldric" and "Bold", but not "the". */
const partsOf = (name: string): string[] =>
  name.split(/\s+/).flatMap((word) => (/^\p{Ll}/u.test(word) ? [] : folded(word)))

/**
 * Who can be handed a session's finds: any holder by their whole name, and those at the table by a
 * part of it too. Never the dead, since "sword (Tam)" then says whose it was.
 */
export function takersIn(campaign: Campaign, session: Session): WhoIs {
  const isAlive = ({ characterId: id }: Account): boolean =>
    !id || presenceAt(campaign, awardPlace(session.number), [id])[0]?.status !== 'dead'
  let all: Account[] | undefined

  return (words, plainly): Taker[] => {
    all ??= holders(campaign)
    const attended = new Set<number | null>(attendeesOf(campaign, session.id))
    const present = all.filter(({ characterId }) => attended.has(characterId))
    const wanted = plain(words)
    const named = ({ id, name }: Account): boolean =>
      plain(name) === wanted || (id === FUND && plainly && ['party', 'fund'].includes(wanted))
    // "cloak (red)" is a red cloak, even with Red Wulf at the table.
    const partly = ({ name }: Account): boolean =>
      (plainly || !/^\p{Ll}/u.test(words)) && partsOf(name).includes(folded(words))
    const fitting = [present.filter(named), present.filter(partly), all.filter(named)]
    return fitting.map((some) => some.filter(isAlive)).find((some) => some.length > 0) ?? []
  }
}
