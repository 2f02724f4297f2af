import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { FUND } from '../../../src/campaign/records/accounts.ts'
import { countingHouse } from './counting-house.ts'

const [ALDRIC, BRENNA, TAM] = [1, 2, 3]

/** Tam starts with 10 gp, and is handed 100 gp in session 1, 200 gp in session 2, and so on. */
function company(sessions = 3) {
  const house = countingHouse()
  const { purse, run, play, coins } = house
  const [aldric, brenna, tam] = [purse('Aldric'), purse('Brenna'), purse('Tam', '10')]
  for (let n = 1; n <= sessions; n++) play({ loot: [`${n * 100} gp to Tam`] })
  return {
    ...house,
    ...{ aldric, brenna, tam },
    die: (characterId, sessionId, to) =>
      run('sessions.setDeath', { sessionId, characterId, heir: to && { to } }),
    survive: (characterId, sessionId) =>
      run('sessions.setDeath', { sessionId, characterId, died: false }),
    bequest: () => house.campaign.store.value("SELECT id FROM event WHERE kind = 'bequest'"),
    /** The gold of Aldric, Brenna and Tam, once a fresh fold is seen to agree. */
    gold() {
      expect(run('campaign.check')).toEqual([])
      return [aldric, brenna, tam].map((id) => coins(id).gp ?? 0)
    },
  }
}

describe('finds that come home for the dead', () => {
  test('go to the heir, and back if they survived', () => {
    const { die, survive, gold, brenna, run } = company()
    const holder = () => run('sessions.get', { id: 3 }).loot[0].holder.name
    die(TAM, 2, brenna)
    expect([gold(), holder()]).toEqual([[0, 10 + 100 + 200 + 300, 0], 'Brenna'])
    survive(TAM, 2)
    expect([gold(), holder()]).toEqual([[0, 0, 610], 'Tam'])
  })

  test('follow the bequest when it is corrected or deleted', () => {
    const { die, gold, aldric, brenna, tam, run, bequest } = company()
    die(TAM, 2, brenna)
    run('treasury.correct', { id: bequest(), terms: { kind: 'bequest', from: tam, to: aldric } })
    expect(gold()).toEqual([610, 0, 0])
    run('treasury.remove', { id: bequest() })
    expect(gold()).toEqual([0, 0, 610])
  })

  test('go to the heir of an heir, even in a session that neither attended', () => {
    const { die, survive, gold, aldric, brenna, run } = company()
    for (const characterId of [BRENNA, TAM])
      run('sessions.attend', { sessionId: 3, characterId, attended: false })
    die(TAM, 1, brenna)
    die(BRENNA, 2, aldric)
    expect(gold()).toEqual([610, 0, 0])
    survive(BRENNA, 2)
    expect(gold()).toEqual([0, 610, 0])
  })

  test('end where the coin does when two leave everything to each other', () => {
    const { die, gold, brenna, tam } = company()
    die(TAM, 2, brenna)
    die(BRENNA, 2, tam)
    expect(gold()).toEqual([0, 0, 610])
  })

  test('are their own again once they are raised', () => {
    const { die, gold, brenna, run, play } = company(1)
    die(TAM, 1, brenna)
    run('party.setStatus', { id: TAM, status: 'active' })
    play({ attendees: [TAM], loot: ['7 gp to Tam'] })
    expect(gold()).toEqual([0, 110, 7])
  })

  test('stay with the heir when the death is told again', () => {
    const { die, survive, gold, aldric, brenna } = company()
    die(TAM, 2, brenna)
    die(TAM, 2)
    expect(gold()).toEqual([0, 610, 0])
    die(TAM, 2, aldric)
    expect(gold()).toEqual([610, 0, 0])
    survive(TAM, 2)
    expect(gold()).toEqual([0, 0, 610])
  })
})

test('one who retires passes on what was already found, and keeps what is handed to them later', () => {
  const { gold, brenna, run, play } = company(0)
  play({ loot: ['50 gp to Tam'], afield: true })
  run('party.setStatus', { id: TAM, status: 'retired', heir: { to: brenna } })
  play({ loot: ['7 gp to Tam'] })
  expect(gold()).toEqual([0, 10 + 50, 7])
})

test('one who died owning only a find that is still out there can pass it on', () => {
  const { gold, die, deal, aldric, brenna, play } = company(0)
  play({ loot: ['50 gp to Aldric'], afield: true })
  const passOn = () => deal('bequest', { from: aldric, to: brenna })
  expect(passOn).toThrow('Aldric has nothing to pass on.')
  die(ALDRIC, 1)
  passOn()
  expect(passOn).toThrow('Aldric has nothing to pass on.')
  play()
  expect(gold()).toEqual([0, 50, 10])
})

test('a bequest that came to nothing can be deleted after its giver is', () => {
  const { run, deal, bequest, aldric, brenna, tam } = company(0)
  const gift = run('treasury.deal', { kind: 'payment', from: tam, to: aldric, sum: '5' })
  deal('bequest', { from: aldric, to: brenna })
  run('treasury.remove', gift)
  run('party.remove', { id: ALDRIC })
  run('treasury.remove', { id: bequest() })
  expect(bequest()).toBeUndefined()
})

test('one who gives everything away and adventures on keeps their later finds', () => {
  const { gold, brenna, tam, deal, play } = company(0)
  deal('bequest', { from: tam, to: brenna })
  play({ loot: ['7 gp to Tam'] })
  expect(gold()).toEqual([0, 10, 7])
})

describe.each([
  ['surviving', 'sessions.setDeath', { died: false }],
  ['not having been there', 'sessions.attend', { attended: false }],
])('%s', (_, name, input) => {
  const spare = (run, sessionId) => run(name, { sessionId, characterId: TAM, ...input })

  test("takes back a bequest made on the character's page", () => {
    const { gold, brenna, run, play } = company(1)
    const sessionId = play({ settle: false })
    run('party.setStatus', { id: TAM, status: 'dead', heir: { to: brenna } })
    spare(run, sessionId)
    expect(gold()).toEqual([0, 0, 110])
  })

  test('takes back what was later taken from the body', () => {
    const { gold, die, deal, brenna, tam, run } = company(2)
    die(TAM, 1)
    deal('bequest', { from: tam, to: brenna })
    spare(run, 1)
    expect(gold()).toEqual([0, 0, 310])
  })

  test('leaves what they gave away of their own will', () => {
    const { gold, die, deal, aldric, brenna, tam, run } = company(2)
    deal('bequest', { from: tam, to: aldric })
    die(TAM, 1, brenna)
    spare(run, 1)
    expect(gold()).toEqual([310, 0, 0])
  })
})

test('deleting the session of a death takes back what was later taken from the body', () => {
  const { gold, die, deal, brenna, tam, run } = company(2)
  die(TAM, 1)
  deal('bequest', { from: tam, to: brenna })
  run('sessions.remove', { id: 1 })
  expect(gold()).toEqual([0, 0, 10 + 200])
})

describe('the estate at a past session', () => {
  test('is what they had then, though the purse is empty today', () => {
    const { run, deal, tam, aldric } = company()
    deal('purchase', { to: tam, what: 'lantern 2 gp' })
    deal('loan', { from: tam, to: aldric, sum: '8' })
    deal('bequest', { from: tam, to: FUND })
    const belongings = (sessionId) => run('party.estate', { id: TAM, sessionId }).belongings
    expect([belongings(undefined), belongings(2)]).toEqual([[], ['110 gp', '2 new finds']])
  })

  test('may go to those who were adventuring then, in the order of the alphabet', () => {
    const { run, join, play, die } = company(0)
    join('Ælla')
    play()
    play()
    die(BRENNA, 2)
    join('Zed')
    play()
    const heirs = (sessionId) =>
      run('party.estate', { id: TAM, sessionId }).heirs.map(({ name }) => name)
    expect(heirs(1)).toEqual(['Party fund', 'Ælla', 'Aldric', 'Brenna'])
    expect(heirs(undefined)).toEqual(['Party fund', 'Ælla', 'Aldric', 'Zed'])
  })

  test('counts a find that they are to inherit', () => {
    const { run, die, brenna } = company(1)
    run('loot.add', { sessionId: 1, text: 'idol, left behind to Tam' })
    die(TAM, 1, brenna)
    const belongings = (id) => run('party.estate', { id }).belongings
    expect([belongings(BRENNA), belongings(TAM)]).toEqual([['110 gp', '1 new find'], []])
  })
})

test('deaths with heirs in any sessions, then survival, leave every holder as before', async () => {
  const who = fc.constantFrom(ALDRIC, BRENNA, TAM)
  const night = fc.record({ taker: who, gp: fc.integer({ min: 1, max: 99 }), afield: fc.boolean() })
  const death = fc.record({ id: who, session: fc.integer({ min: 1, max: 4 }), heir: fc.nat(2) })
  const deaths = fc.uniqueArray(death, { selector: ({ id }) => id, minLength: 1, maxLength: 2 })
  const nights = fc.array(night, { minLength: 4, maxLength: 4 })
  await fc.assert(
    fc.property(nights, deaths, fc.boolean(), (nights, deaths, lastFirst) => {
      const { run, play, member, deal, die, survive, gold, aldric, brenna, tam } = company(0)
      deal('loan', { from: tam, to: aldric, sum: '4' })
      for (const { taker, gp, afield } of nights) {
        const { name } = member(taker)
        play({ loot: [`${gp} gp to ${name}`, `ring to ${name}`, '60 gp'], afield })
      }
      const state = () => [run('treasury.holdings'), run('treasury.overview').loans, gold()]
      const before = state()
      for (const { id, session, heir } of deaths) {
        const others = [FUND, aldric, brenna, tam].filter((to) => to !== member(id).accountId)
        die(id, session, others[heir])
        expect(state()[0].total).toEqual(before[0].total)
      }
      for (const { id, session } of lastFirst ? deaths.toReversed() : deaths) survive(id, session)
      expect(state()).toEqual(before)
    }),
    { numRuns: 15 },
  )
})
