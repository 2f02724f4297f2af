import { expect, test } from 'vitest'
import { takeAnyLevel } from '../support/random-play.ts'
import { bx, cosmic, guild, houseRuled, oswr, srd5e } from '../support/rulesets.ts'
import { newTable } from '../support/table.ts'
import { printingTable } from './abbey.ts'

const tableFor = (rules) => printingTable(newTable(rules))

test('a Guild summary shows the danger, the rate of foreign coins and the titles', async () => {
  const { join, play, print } = tableFor(guild)
  join('Odile')
  const { text } = await print(play({ loot: ['1,500 sp'], venture: 'dangerous' }))
  expect(text).toContain('a dangerous expedition')
  expect(text).toContain('1,500 sp at 10 sp = 1 c Brought home 150 c')
  expect(text).toContain('Blade 1 · Greenhorn')
  expect(text).toContain('50 to Employee')
})

test('a level that waits for an expedition says so, in place of XP to go', async () => {
  const strict = houseRuled(guild, ({ advancement }) => (advancement.expeditionsRequired = true))
  const { join, play, print } = tableFor(strict)
  join('Odile')
  const { text } = await print(play({ loot: ['300 c'], venture: 'none' }))
  expect(text).toContain('0 of 1 expedition survived')
})

test.each([cosmic, houseRuled(srd5e, ({ advancement }) => (advancement.by = 'milestones'))])(
  'a milestone in $name names who levels, and nothing speaks of XP',
  async (rules) => {
    const { join, play, print, run } = tableFor(rules)
    const [, , characterId] = ['Ilse', 'Jun', 'Sefa'].map((name) => join(name))
    const night = { loot: ['idol worth 90'], foes: ['ogre CR 2'], milestone: 'The lamp is lit' }
    const sessionId = play({ ...night, settle: false })
    run('awards.setShare', { sessionId, characterId, xp: 0 })
    expect((await print(sessionId)).text).not.toContain('XP')
    run('awards.settle', { sessionId })
    const { text } = await print(sessionId, 'gm')
    expect(text).toContain('MILESTONE The lamp is lit Ilse and Jun gain a level.')
    expect(text.match(/Earns level 2/g)).toHaveLength(2)
    expect(text).not.toMatch(/XP|450|Top level|no share/)
    expect(run('sessions.list').sessions).toMatchObject([{ xp: 0, milestone: night.milestone }])
    expect((await print(play())).text).toContain('No milestone was reached.')
  },
)

test('a level’s many gains each begin a line, in three columns', async () => {
  const { join, play, run, member, print, printDocument } = tableFor(cosmic)
  const abilities = Object.fromEntries(cosmic.abilities.list.map(({ id }) => [id, 50]))
  const characterId = join('Ilse', { opening: { abilities } })
  const sessionId = play({ milestone: 'The lamp is lit' })
  takeAnyLevel(run, characterId, (choices) => choices[0])
  const gains = member(characterId).story.find(({ level }) => level === 2).details
  for (const { pages } of [await print(sessionId), await printDocument('sheet', { characterId })]) {
    const runs = pages.flatMap((page) => page.runs)
    const lines = gains
      .filter((gain) => /^[\w ]+ → \d+$/.test(gain))
      .map((gain) => runs.find(({ text }) => text === gain))
    expect(lines).not.toContain(undefined)
    expect(new Set(lines.map(({ x }) => x)).size).toBe(3)
  }
})

test('a B/X summary shows heads, the halving, the prime requisite and the cap', async () => {
  const { join, play, print } = tableFor(bx)
  join('Hild', { classId: 'fighter', opening: { abilities: { str: 16 } } })
  join('Nob', { classId: 'thief' })
  join('Dob', { classId: 'fighter', role: 'retainer' })
  const { text } = await print(play({ loot: ['9,001 gp'] }))
  expect(text).toContain('9,001 XP ÷ 3 heads makes 3,000 XP a head.')
  expect(text).toContain('1,500 XP of the retainers’ is not awarded. 1 XP is left over.')
  expect(text).toContain('+10% for the prime requisite (+300)')
  // A Thief's level 3 is at 2,400.
  expect(text).toContain('stops 1 XP short of level 3 (−601)')
  expect(text).toContain('keeps ½ of their XP')
})

test('in fifth edition, foes are rated by CR and treasure adds nothing', async () => {
  const { join, play, print } = tableFor(srd5e)
  join('Tarn')
  const { text } = await print(play({ loot: ['500 gp'], foes: ['3 wolves CR 1/4'] }))
  expect(text).toContain('3 × wolves CR ¼ Slain 150')
  expect(text).toContain('THE AWARD 150 foes = 150 XP')
})

test("by attendance, each session's division is shown with those who share it", async () => {
  const rules = houseRuled(oswr, ({ awards }) => (awards.expeditions = 'by-attendance'))
  const { join, play, print } = tableFor(rules)
  const [ann, bo] = [join('Ann'), join('Bo')]
  play({ attendees: [ann, bo], loot: ['600 gp'], afield: true })
  const { text } = await print(play({ attendees: [ann], loot: ['100 gp'] }))
  expect(text).toContain('Session 1: 600 XP ÷ 2 shares makes 300 XP a share, for Ann and Bo.')
  expect(text).toContain('Session 2: 100 XP ÷ 1 share makes 100 XP a share, for Ann.')
})
