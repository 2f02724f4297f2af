import { describe, expect, test } from 'vitest'
import { newTable } from '../support/table.ts'

function atTable() {
  const table = newTable()
  const names = ['Aldric', 'Brother Osric', 'Brother Ælf', 'Red Wulf', 'Tam', 'Maud Grey']
  const ids = names.map((name) => table.join(name))
  table.run('treasury.addHolder', { kind: 'stash', name: 'The mule' })
  const sessionId = table.play({ attendees: ids.slice(0, -1), died: [ids[4]], settle: false })
  const read = (text) => table.run('loot.read', { sessionId, text })[0]
  return { ...table, sessionId, read }
}

const { read } = atTable()

test.each([
  ['ring 200gp (Aldric)', 'ring', 200, 'Aldric'],
  ['ring 200gp to Aldric', 'ring', 200, 'Aldric'],
  ['ring (aldric) 200gp', 'ring', 200, 'Aldric'],
  ['ring 200gp, to ALDRIC.', 'ring', 200, 'Aldric'],
  ['ring 200gp -> osric', 'ring', 200, 'Brother Osric'],
  ['ring (200gp) (for Aelf)', 'ring', 200, 'Brother Ælf'],
  ['key to the crypt 5 gp to Wulf', 'key to the crypt', 5, 'Red Wulf'],
  ['diary (keepsake) to Aldric', 'diary', 0, 'Aldric'],
  ['500 gp to the mule', '500 gp', 500, 'The mule'],
  ['500 gp to the party', '500 gp', 500, 'Party fund'],
  ['ring 200gp to Maud Grey', 'ring', 200, 'Maud Grey'],
  ['500 gp for Aldric', '500 gp', 500, 'Aldric'],
  ['500 gp given to Aldric', '500 gp', 500, 'Aldric'],
])('a line can say who takes its find: %s', (line, text, value, taker) => {
  expect(read(line).meaning).toMatchObject([{ text, value: { value }, taker }])
})

test.each(['cloak (red)', 'key to the crypt', '"letter to Aldric"', 'letter to Brenna'])(
  'what names no living holder stays in the name: %s',
  (line) => {
    expect(read(line).meaning).toMatchObject([{ text: line.replaceAll('"', ''), taker: undefined }])
  },
)

test.each([
  ['map to the Vault 50 gp', 'item', 'map to the Vault'],
  ['50 gp map to the Vault', 'item', 'map to the Vault'],
  ['50 gp in a chest', 'coins', '50 gp in a chest'],
  ['50 gp (in a chest)', 'coins', '50 gp in a chest'],
  ['50 gp near the altar', 'coins', '50 gp near the altar'],
  ['50 gp (reward)', 'coins', 'reward: 50 gp'],
  ['50 gp (lost)', 'coins', '50 gp'],
])('what plainly names nobody is not asked about: %s', (line, kind, text) => {
  expect(read(line).meaning).toMatchObject([{ kind, text, value: { value: 50 }, taker: undefined }])
})

const HANDINGS = [
  '70 gp to @',
  '70gp, to @.',
  '70 gp -> @',
  '70 gp for @',
  '70 gp (@)',
  '70 gp (for @)',
  'ring 70 gp to @',
  'ring 70 gp, to @',
  '70 gp ring to @',
  '2 gems 35 gp each to @',
]

describe.each([
  ['Aldirc', 'It could be Aldric.', 'Aldric'],
  ['maud', 'It could be Maud Grey.', 'Maud Grey'],
  ['Tam', 'Tam is dead', undefined],
  ['Quill', 'Nobody in the party is called “Quill”.', undefined],
])('a sum handed to %s, who is no living taker', (name, cause, likeliest) => {
  test.each(HANDINGS)('asks, and each answer keeps its kind and its value: %s', (form) => {
    const { question, readings } = read(form.replace('@', name))
    expect(question).toContain(cause)
    const answers = readings.map((line) => read(line).meaning)
    const kind = /ring|gems/.test(form) ? 'item' : 'coins'
    for (const finds of answers) expect(finds).toMatchObject([{ kind, value: { value: 70 } }])
    expect(answers[0][0].taker).toBe(likeliest)
    expect(answers.at(-1)[0].taker).toBeUndefined()
  })
})

test.each([
  ['ring to Aldirc', 'It could be Aldric.'],
  ['ring (Aldirc) 70 gp', 'It could be Aldric.'],
  ['sword to Tam', 'Tam is dead'],
  ['sword (Tam)', 'Tam is dead'],
  ['gift for Aldric', 'Aldric may be who takes it.'],
  ['70 gp for Aldric, 30 gp for Wulf', '“70 gp to Aldric” and “30 gp to Red Wulf”'],
  ['70 gp to Aldric and Wulf', 'one find or about them all'],
])('a handing-over that would miss its taker is refused: %s', (text, cause) => {
  const { run, sessionId } = atTable()
  expect(() => run('loot.add', { sessionId, text })).toThrow(cause)
})

test.each(['70 gp in a chest', '70 gp ("for the pelts")', '70 gp ("Tam")'])(
  'coins with a note are offered for editing as they were typed: %s',
  (text) => {
    const { run, sessionId } = atTable()
    run('loot.add', { sessionId, text })
    expect(run('sessions.get', { id: sessionId }).loot[0].line).toBe(text)
  },
)

test('a name that fits two is asked about, and the answers to any doubt keep the taker', () => {
  expect(read('ring 200gp to Brother').readings).toEqual([
    'ring worth 200 gp to Brother Osric',
    'ring worth 200 gp to Brother Ælf',
  ])
  expect(read('2 rubies 100gp (Aldric)').readings).toContain('2 rubies worth 100 gp each to Aldric')
})

test('the find is theirs once settled, and its XP is still shared', () => {
  const { run, sessionId, member, xpOf } = atTable()
  const [id] = run('loot.add', { sessionId, text: 'ring 100gp (Osric)' }).ids
  run('loot.rewrite', { id, text: 'ring 100gp to Aldric' })
  run('loot.rewrite', { id, text: 'ring 200gp' })
  run('awards.settle', { sessionId })
  expect(run('treasury.holding', { id: member(1).accountId }).items).toMatchObject([
    { name: 'ring' },
  ])
  expect(xpOf(1, 2)).toEqual([200 / 4, 200 / 4])
})

test.each([
  ['ring to OBrien', 'O’Brien the Bold'],
  ["ring to O'Brien", 'O’Brien the Bold'],
  ['ring to the Bold', undefined],
  ['sword (+1)', undefined],
])(
  'a name is matched as an import matches it, but not from "the" or a number: %s',
  (text, taker) => {
    const { join, play, run } = newTable()
    const sessionId = play({
      attendees: ['O’Brien the Bold', 'Guard 1'].map((name) => join(name)),
      settle: false,
    })
    expect(run('loot.read', { sessionId, text })[0].meaning?.[0].taker).toBe(taker)
  },
)

test.each([
  'letter to Aldric',
  'letter to Brother',
  'sword (Aldric)',
  'map, lost',
  'idol (keepsake)',
])("a row's line reads back to itself: %s", (name) => {
  const { run, sessionId } = atTable()
  const [id] = run('loot.add', { sessionId, text: `1x "${name}"` }).ids
  const row = () => run('sessions.get', { id: sessionId }).loot[0]
  run('loot.rewrite', { id, text: row().line })
  expect(row()).toMatchObject({ text: name, holder: null, fate: 'home', value: null })
})

test.each([
  ['Aldric: 200 gp', '200 gp to Aldric'],
  ['Aldric takes ruby 50 gp', 'ruby worth 50 gp to Aldric'],
  ['200 gp Osric', '200 gp to Brother Osric'],
  ['200 gp - Aldric', '200 gp to Aldric'],
  ['ruby 50 gp [Aldric]', 'ruby worth 50 gp to Aldric'],
  ['ruby 50 gp, Aldric keeps it', 'ruby worth 50 gp to Aldric'],
])('a holder named beside a find is asked about, not made its name: %s', (line, handed) => {
  expect(read(line).readings[0]).toBe(handed)
})

test('a sum that is split between two is proposed as half each', () => {
  const { run, join, play } = newTable()
  for (const name of ['Mira', 'Hild']) join(name)
  const text = '200 gp split between Mira and Hild'
  const [{ proposal }] = run('loot.read', { sessionId: play({ settle: false }), text })
  expect(proposal.rows).toMatchObject([
    { price: '100 gp', taker: 'Mira' },
    { price: '100 gp', taker: 'Hild' },
  ])
})
