import { viewPlay } from '../../../src/campaign/play/view.ts'
import { audienceOf } from '../../../src/campaign/players/audience.ts'
import { newTable } from '../../support/table.ts'

/** A table with one character, Ann, and shorthand for the commands on her sheet. */
export function withAnn(rules?, career = {}) {
  const table = newTable(rules)
  const { run, join, member, campaign } = table
  const id = join('Ann', career)
  const sheet = () => run('play.get', { id })
  const act = (name, input = {}) => run(name, { characterId: id, ...input })
  return {
    ...table,
    id,
    sheet,
    act,
    believed: () => viewPlay(audienceOf(campaign, 'players').campaign, { id }),
    /** Gives her an item for nothing, and its id. */
    give(what, place?) {
      run('treasury.deal', { kind: 'purchase', to: member(id).accountId, what, sum: '0 gp' })
      const itemId = sheet().gear.at(-1).id
      if (place) act('gear.place', { itemId, place })
      return itemId
    },
  }
}
