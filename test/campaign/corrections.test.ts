import { expect, test, vi } from 'vitest'
import { takeAnyLevel } from '../support/random-play.ts'
import { newTable } from '../support/table.ts'

/** Two share 3,000 gp and a 200 gp idol, for 1,600 XP and 1,500 gp each. Maud stayed at home. */
function settled() {
  const table = newTable()
  const [aldric, brenna, maud] = ['Aldric', 'Brenna', 'Maud'].map((name) => table.join(name))
  const sessionId = table.play({ attendees: [aldric, brenna], loot: ['3,000 gp', 'idol 200 gp'] })
  const [coins, idol] = table.run('sessions.get', { id: sessionId }).loot
  const rehearse = (name, input) => table.run('campaign.rehearse', { name, input })
  return { ...table, aldric, brenna, maud, sessionId, coins, idol, rehearse }
}

test('a new value moves the XP of those who shared it, and the worth of the item', () => {
  const { rehearse, idol } = settled()
  const gains = { xp: { before: 1600, after: 1900 }, earned: null, purse: null }
  expect(rehearse('loot.rewrite', { id: idol.id, text: 'idol 800 gp' })).toMatchObject({
    label: expect.stringMatching(/^Changed idol to “idol.*800 gp.*” in session 1$/),
    unsettling: true,
    flags: [],
    fortunes: [
      { name: 'Aldric', ...gains },
      { name: 'Brenna', ...gains },
      {
        name: 'Party fund',
        items: [{ name: 'idol', value: { before: '200 gp', after: '800 gp' } }],
      },
    ],
  })
})

test('a forgotten attendee gains what the others lose', () => {
  const { rehearse, sessionId, maud } = settled()
  const loses = {
    xp: { before: 1600, after: 1066 },
    earned: { before: 2, after: 1 },
    purse: { before: '1,500 gp', after: '1,000 gp', gain: { value: -500 } },
  }
  const { fortunes } = rehearse('sessions.attend', { sessionId, characterId: maud, attended: true })
  expect(fortunes).toMatchObject([
    loses,
    loses,
    { name: 'Maud', xp: { before: 0, after: 1066 }, purse: { gain: { value: 1000 } } },
  ])
})

test('a flag is foreseen as it appears, as it worsens and as it clears', () => {
  const { run, rehearse, member, aldric, coins } = settled()
  takeAnyLevel(run, aldric, (choices) => choices[0])
  run('treasury.pay', { from: member(aldric).accountId, sum: '1400 gp' })
  const flagsAt = (text) => rehearse('loot.rewrite', { id: coins.id, text }).flags
  expect(flagsAt('2,000 gp')).toMatchObject([
    { turn: 'appears', text: 'Aldric took level 2 with 1,100 of the 1,500 XP that it needs.' },
    { turn: 'appears', text: expect.stringContaining('400 gp') },
  ])
  run('loot.rewrite', { id: coins.id, text: '2,000 gp' })
  expect(flagsAt('1,000 gp').map(({ turn }) => turn)).toEqual(['stays', 'stays'])
  expect(flagsAt('3,000 gp').map(({ turn }) => turn)).toEqual(['clears', 'clears'])
})

test('words, and what happens in a session that is not settled, unsettle nothing', () => {
  const { rehearse, play, sessionId } = settled()
  const open = play({ settle: false })
  for (const [name, input] of [
    ['sessions.edit', { id: sessionId, title: 'The Idol' }],
    ['loot.add', { sessionId: open, text: '500 gp' }],
  ]) {
    expect(rehearse(name, input).unsettling, name).toBe(false)
  }
})

test('a death in an open session unsettles the awards that came after it', () => {
  const { rehearse, play, aldric } = settled()
  const sessionId = play({ settle: false })
  play({ loot: ['100 gp'] })
  const { unsettling, fortunes } = rehearse('sessions.setDeath', { sessionId, characterId: aldric })
  expect(unsettling).toBe(true)
  expect(fortunes[0]).toMatchObject({ status: { after: 'dead' }, xp: { after: 1600 } })
})

test('an undo is rehearsed like any command, down to who would leave the record', () => {
  const { run, rehearse } = settled()
  const step = run('history.list').steps.find(({ label }) => label.includes('Maud'))
  expect(rehearse('history.undoTo', { id: step.id })).toMatchObject({
    label: 'Undid 5 changes, back to “Added Maud to the party”',
    fortunes: [
      { name: 'Aldric', xp: { after: 0 } },
      { name: 'Brenna', xp: { after: 0 } },
      { name: 'Maud', record: 'leaves' },
      { name: 'Party fund', items: [{ quantity: { before: 1, after: 0 } }] },
    ],
  })
  expect(run('history.list').undone).toBe(0)
})

test('a rehearsal refuses what the command would, and whatever is not a command', () => {
  const { rehearse, sessionId } = settled()
  expect(() => rehearse('awards.settle', { sessionId })).toThrow('already settled')
  expect(() => rehearse('awards.addBonus', { sessionId, xp: 1.5, reason: 'Wit' })).toThrow(
    expect.objectContaining({ field: 'xp' }),
  )
  for (const name of ['party.list', 'campaign.close', 'toString', 'nonsense']) {
    expect(() => rehearse(name)).toThrow('is not a command')
  }
})

test('a rehearsal reads no more for there being more characters and sessions that it does not touch', () => {
  const { campaign, rehearse, join, play, idol } = settled()
  const reads = () => {
    const spies = ['all', 'get', 'column', 'value'].map((way) => vi.spyOn(campaign.store, way))
    rehearse('loot.rewrite', { id: idol.id, text: 'idol 800 gp' })
    const rows = spies.flatMap((spy) => spy.mock.results.flatMap(({ value }) => value ?? []))
    vi.restoreAllMocks()
    return rows.length
  }
  reads()
  const few = reads()
  for (let n = 0; n < 20; n++) play({ attendees: [join(`Other ${n}`)], loot: ['100 gp'] })
  rehearse('campaign.rename', { name: 'Warm' })
  expect(reads()).toBe(few)
})

test('a flag that is let stand changes no figure, and is raised again if it gets worse', () => {
  const { run, member, aldric, coins } = settled()
  takeAnyLevel(run, aldric, (choices) => choices[0])
  run('loot.rewrite', { id: coins.id, text: '2,000 gp' })
  const [flag] = member(aldric).flags
  run('flags.letStand', flag)
  expect(member(aldric)).toMatchObject({ flags: [], level: 2, xp: 1100 })
  expect(() => run('flags.letStand', flag)).toThrow('changed or cleared')
  run('loot.rewrite', { id: coins.id, text: '1,000 gp' })
  expect(member(aldric).flags).toMatchObject([{ text: expect.stringContaining('with 600 of') }])
})
