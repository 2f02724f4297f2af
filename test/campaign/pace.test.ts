import { describe, expect, test } from 'vitest'
import { cosmic, houseRuled, srd5e } from '../support/rulesets.ts'
import { newTable } from '../support/table.ts'

const byMilestones = houseRuled(srd5e, (rules) => (rules.advancement.by = 'milestones'))

test('a game of XP has no pace', () => {
  expect(newTable().run('awards.pace')).toBeNull()
})

test('the sessions that each has played at their level stand beside the advice for it', () => {
  const { join, play, run } = newTable(cosmic)
  const [first, third, fifth, tenth] = [1, 3, 5, 10].map((level) => join(`L${level}`, { level }))
  play({ attendees: [first, third, fifth, tenth] })
  play({ attendees: [first, third, fifth] })
  play({ attendees: [first, third, fifth], settle: false })
  expect(run('awards.pace').characters).toMatchObject([
    { sessions: 3, advice: '1–2', verdict: 'overdue' },
    { sessions: 3, advice: '3–4', verdict: 'due' },
    { sessions: 3, advice: '4–6', verdict: 'early' },
    { sessions: 1, advice: '6 or more', verdict: 'early' },
  ])
})

test('the count starts again when a level is taken', () => {
  const { join, play, run, levelUp } = newTable(byMilestones)
  const id = join('Tarn')
  const pace = () => run('awards.pace').characters[0]
  play()
  play({ milestone: 'The thaw' })
  expect(pace()).toMatchObject({ sessions: 2, advice: null, verdict: 'waiting' })
  levelUp(id, { 'hp.way': 'fixed' })
  expect(pace()).toMatchObject({ level: 2, sessions: 0 })
  play()
  expect(pace().sessions).toBe(1)
})

describe('a level taken late', () => {
  /** Milestones in sessions 2 and 4 of five. */
  function behindhand() {
    const table = newTable(byMilestones)
    const { join, play, run, member } = table
    const characterId = join('Tarn')
    for (const milestone of [null, 'The thaw', null, 'The ford', null]) play({ milestone })
    const levels = () => member(characterId).story.filter(({ level }) => level)
    return {
      ...table,
      levels,
      take(afterSession?) {
        run('levels.answer', { characterId, key: 'hp.way', answer: 'fixed' })
        return run('levels.take', { characterId, afterSession })
      },
      offered: (eventId?) =>
        run('levels.draft', { characterId, eventId }).occasions.map(({ text }) => text),
      takenAfter: () => levels().map(({ session }) => session.number),
      sessionsAtLevel: () => run('awards.pace').characters[0].sessions,
    }
  }

  test('goes with the session that earned it', () => {
    const { take, takenAfter, sessionsAtLevel } = behindhand()
    expect([take().waiting, take().waiting]).toEqual([1, 0])
    expect([takenAfter(), sessionsAtLevel()]).toEqual([[2, 4], 1])
  })

  test('in a game of XP follows the sessions played without it, unless the GM says otherwise', () => {
    const { join, play, run, member } = newTable(srd5e)
    const [late, early] = [join('Late'), join('Early')]
    // 300 XP each is level 2.
    play({ foes: ['ogre 600 xp'] })
    play({ foes: ['rat 10 xp'] })
    for (const [characterId, afterSession] of [[late], [early, 1]]) {
      run('levels.answer', { characterId, key: 'hp.way', answer: 'fixed' })
      run('levels.take', { characterId, afterSession })
    }
    expect([late, early].map((id) => member(id).story.at(-1).session.number)).toEqual([2, 1])
  })

  test('is a correction wherever it would come before an award that was collected without it', () => {
    const { join, play, run, member } = newTable(srd5e)
    const characterId = join('Late')
    for (const foe of ['ogre 300 xp', 'rat 10 xp', 'rat 10 xp']) play({ foes: [foe] })
    const corrects = (eventId?) =>
      run('levels.draft', { characterId, eventId }).occasions.map(({ corrects }) => corrects)
    expect(corrects()).toEqual([true, true, false])
    run('levels.answer', { characterId, key: 'hp.way', answer: 'fixed' })
    run('levels.take', { characterId, afterSession: 1 })
    expect(corrects(member(characterId).story.at(-1).eventId)).toEqual([true, true, true])
  })

  test('can be put after any later session, but not before it was earned or the last was taken', () => {
    const { take, offered, play, takenAfter, sessionsAtLevel } = behindhand()
    expect(() => take(1)).toThrow('only after session 2 to 5')
    take(5)
    play({ settle: false })
    expect(offered()).toEqual(['After session 5', 'During session 6'])
    take()
    expect([takenAfter(), sessionsAtLevel()]).toEqual([[5, 5], 1])
  })

  test('can be moved when it is reopened, as far as the next level', () => {
    const { run, take, offered, levels, takenAfter, member } = behindhand()
    take()
    take()
    const { eventId } = levels()[0]
    expect(offered(eventId)).toEqual(['After session 2', 'After session 3'])
    run('levels.take', { characterId: 1, eventId, afterSession: 3 })
    run('levels.take', { characterId: 1, eventId })
    expect([takenAfter(), member(1).flags, run('campaign.check')]).toEqual([[3, 4], [], []])
  })
})

test('a share of an old find that others fetched brings no part in their milestone', () => {
  const rules = houseRuled(cosmic, ({ awards }) => (awards.expeditions = 'by-attendance'))
  const { join, play, run, member } = newTable(rules)
  const [finder, fetcher] = [join('Finder'), join('Fetcher')]
  const found = play({ attendees: [finder], loot: ['100 cr'], settle: false })
  const [{ id }] = run('sessions.get', { id: found }).loot
  run('loot.setFate', { id, fate: 'left' })
  run('awards.settle', { sessionId: found })
  const sessionId = play({ attendees: [fetcher], milestone: 'Home', settle: false })
  run('loot.setFate', { id, fate: 'home', sessionId })
  run('awards.settle', { sessionId })
  expect(member(finder)).toMatchObject({ levelsWaiting: 0, purse: { value: 100 } })
  expect(member(fetcher).levelsWaiting).toBe(1)
})
