import * as fc from 'fast-check'
import { MOONS, ORDINARY } from '../../src/rules/calendar/presets.ts'
import { Refusal } from '../../src/rules/refusal.ts'

const LOOT = ['103 gp', '4,700 gp', '58 cp, 15 ep', '3 gems 500 gp each', 'bronze idol', '20 pp']
const SUMS = ['7 cp', '12 gp', '3 sp', '400 gp', '1 pp']
const FOES = ['6 goblins 25 xp each', 'ogre 400 xp', 'a shadow']

/** A legal answer to any question but a roll. */
export function legalAnswer(question, pick) {
  switch (question.kind) {
    case 'choice':
      return pick(question.choices.filter((choice) => !choice.illegal)).id
    case 'number':
      return pick([-2, 0, 3, 7])
    case 'text':
      return 'As the player says'
    case 'colour':
      return pick(Object.keys(question.swatches))
    case 'purchase': {
      const bought = {}
      for (let left = question.budget; ;) {
        const ware = pick(
          question.wares.filter(
            (w) => w.cost <= left && (bought[w.id] ?? 0) < (w.most ?? Infinity),
          ),
        )
        if (!ware) return bought
        bought[ware.id] = (bought[ware.id] ?? 0) + 1
        left -= ware.cost
      }
    }
  }
}

/** Answers whatever a level asks, legally, until it can be taken. Optional questions get a try too. */
export function takeAnyLevel(run, characterId, pick) {
  const tried = new Set()
  const wanted = (q) =>
    q.problem ||
    (!q.optional && q.answer === undefined) ||
    (q.choices?.some((choice) => !choice.illegal) && !tried.has(q.key)) ||
    (q.wares && !tried.has(q.key))
  for (;;) {
    const open = run('levels.draft', { characterId })
      .pages.flatMap((page) => page.questions)
      .find(wanted)
    if (!open) return run('levels.take', { characterId })
    const { key } = open
    tried.add(key)
    if (open.kind === 'roll') run('levels.roll', { characterId, key })
    else run('levels.answer', { characterId, key, answer: legalAnswer(open, pick) })
  }
}

const JOBS = [
  { kind: 'training', optionId: 'tough' },
  { kind: 'ruled', jobId: 'research', rank: 1 },
  { kind: 'carousing', sum: '150 gp', placeId: 'village' },
  { kind: 'own', name: 'Mending the boat', days: 3, sum: '7 cp' },
]

/** Moves of the calendar and of downtime. */
function movesInTime({ run, campaign }, pick, any) {
  const job = () => ({
    id: pick(campaign.store.column("SELECT id FROM event WHERE kind = 'job'")) ?? 1,
  })
  const date = () => pick(['+1', '+8', '+40', '-3'])
  const shortMoons = { ...MOONS, months: MOONS.months.map((m) => ({ ...m, days: m.days % 26 })) }
  const calendar = () => pick([MOONS, ORDINARY, shortMoons])
  const order = () => ({ from: any('account'), to: any('account'), every: pick([1, 7, 'month']) })
  return [
    () => run('calendar.save', { calendar: calendar(), today: '412-3-1' }),
    () => run('calendar.advance', { to: date(), waive: pick([[], [any('upkeep')]]) }),
    () => run('calendar.add', { date: date(), title: 'The fair', kind: 'deadline' }),
    () => run('calendar.edit', { id: any('calendar_entry'), date: date(), done: true }),
    () => run('calendar.remove', { id: any('calendar_entry') }),
    () => run('calendar.dateSession', { sessionId: any('session'), first: date(), last: '+2' }),
    () => run('downtime.begin', { characterId: any('character'), job: pick(JOBS) }),
    () => run('downtime.roll', { ...job(), face: pick([1, 20]) }),
    () => run(`downtime.${pick(['retry', 'finish', 'abandon', 'remove'])}`, job()),
    () => run('upkeep.set', { name: 'Board', sum: pick(SUMS), ...order() }),
    () => run('upkeep.stop', { id: any('upkeep') }),
  ]
}

/** Things that a GM might do, to the present or the past. Each is handed a way to pick at random. */
function moves({ run, join, campaign }, pick) {
  const any = (table) => pick(campaign.store.column(`SELECT id FROM ${table}`)) ?? 1
  const who = () => any('character')
  const when = () => any('session')
  const seat = () => ({ sessionId: when(), characterId: who() })
  const coin = () => pick([true, false])
  return [
    () => join('Someone', { role: pick(['pc', 'pc', 'retainer']), coins: pick(SUMS) }),
    () => run('party.remove', { id: who() }),
    () => run('party.relabel', { id: who(), name: pick(['Ann', 'Bo']), player: pick(['Cy', '']) }),
    () => run('party.setStatus', { id: who(), status: pick(['active', 'away', 'dead']) }),
    () => run('party.setRole', { id: who(), role: pick(['pc', 'retainer']), employerId: who() }),
    () => run('party.adjustXp', { id: who(), xp: pick([-900, 1500]), reason: 'Fate' }),
    () => run('sessions.begin'),
    () => run('sessions.remove', { id: when() }),
    () => run('sessions.edit', { id: when(), number: pick([0, 3, 5, 40]) }),
    () => run('sessions.attend', { ...seat(), attended: coin() }),
    () => run('sessions.setDeath', { ...seat(), died: coin() }),
    () => run('sessions.setDeath', { ...seat(), heir: { to: any('account') } }),
    () => run('sessions.setEnding', { id: when(), afield: coin() }),
    () => run('sessions.continue', { id: when(), continuesId: pick([null, when()]) }),
    () => run('loot.add', { sessionId: when(), text: pick(LOOT) }),
    () => run('loot.rewrite', { id: any('loot'), text: pick(LOOT) }),
    () =>
      run('loot.edit', { id: any('loot'), magic: coin(), holderId: pick([null, any('account')]) }),
    () =>
      run('loot.setFate', {
        id: any('loot'),
        fate: pick(['home', 'left', 'lost']),
        sessionId: when(),
      }),
    () => run('loot.split', { id: any('loot'), part: '1' }),
    () => run('loot.remove', { id: any('loot') }),
    () => run('foes.add', { sessionId: when(), text: pick(FOES) }),
    () => run('foes.remove', { id: any('foe') }),
    () => run('awards.setShare', { ...seat(), xp: pick([null, 0, '1/3']), coin: pick([null, 2]) }),
    () => run('awards.addBonus', { ...seat(), xp: pick([-50, 800]), reason: 'Daring' }),
    () => run('awards.directCoin', { sessionId: when(), to: pick(['fund', 'purses']) }),
    () => run('awards.settle', { sessionId: when() }),
    () => run('awards.reopen', { sessionId: when() }),
    () => run('treasury.pay', { from: any('account'), to: any('account'), sum: pick(SUMS) }),
    () => run('treasury.pay', { from: any('account'), sum: pick(SUMS) }),
    () => run('treasury.handOver', { from: 2, to: any('account'), itemId: any('item') }),
    () => takeAnyLevel(run, who(), pick),
    () => run('levels.drain', { characterId: who() }),
    () => run('awards.markVenture', { sessionId: when(), venture: pick(['none', 'dangerous']) }),
    () => run('awards.markMilestone', { sessionId: when(), milestone: pick([null, 'The gate']) }),
    ...movesInTime({ run, campaign }, pick, any),
  ]
}

/** Each move is a few numbers, which decide what is done and to whom. */
export const someMoves = fc.array(fc.array(fc.nat(10_000), { minLength: 6, maxLength: 6 }), {
  minLength: 15,
  maxLength: 40,
})

/** Makes one move. A refusal is as good an outcome as any; a fault is not. */
export function makeMove(table, numbers, among = moves) {
  let turn = 0
  const pick = (list) => list[numbers[turn++ % numbers.length] % list.length]
  try {
    pick(among(table, pick))()
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
  }
}

/** A few sessions of past, for the moves to correct. */
export function withSomePast(table) {
  const { join, play, run, member } = table
  const [first, second] = [join('First'), join('Second'), join('Third', { role: 'retainer' })]
  play({ loot: LOOT.slice(0, 4), foes: FOES })
  run('treasury.pay', {
    from: member(first).accountId,
    to: member(second).accountId,
    sum: '1500 gp',
  })
  run('calendar.save', { calendar: MOONS, today: '1 Seedmoon 412' })
  const bank = run('treasury.addHolder', { kind: 'bank', name: 'The Lombards' }).id
  run('treasury.pay', { to: bank, sum: '900 gp' })
  run('upkeep.set', { name: 'Board', from: member(first).accountId, sum: '3 sp', every: 1 })
  run('calendar.advance', { to: '+29' })
  run('treasury.pay', { from: bank, to: member(first).accountId, sum: '100 gp' })
  run('downtime.begin', { characterId: first, job: JOBS[3] })
  play({ loot: LOOT.slice(2), afield: true })
  play({ loot: LOOT.slice(0, 2) })
  run('treasury.pay', { from: member(second).accountId, sum: '5000 gp 7 cp' })
  return table
}
