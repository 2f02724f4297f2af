import { expect, test } from 'vitest'
import { newTable } from '../../support/table.ts'

function withTables(bodies) {
  const { run } = newTable()
  const ids = Object.entries(bodies).map(([name, body]) => run('tables.add', { name, body }).id)
  const [id] = ids
  return { run, ids, roll: () => run('tables.roll', { id }), view: () => run('tables.get', { id }) }
}

test('a result rolls its dice and its other tables, but not dice in backticks', () => {
  const { roll } = withTables({ Hoard: '3d1×10 gp and 2d1 × [[Gems]], `2d6` fire', Gems: 'opal' })
  const { result, rolls } = roll()
  expect(result).toBe('30 gp and opal, opal, `2d6` fire')
  expect(rolls.map(({ table }) => table)).toEqual(['Hoard', null, null, 'Gems', 'Gems'])
})

test('weights set how often a row comes up', () => {
  const { roll } = withTables({ Sky: 'Rain ^3\nSun' })
  const rainy = Array.from({ length: 400 }, roll).filter(({ result }) => result === 'Rain').length
  expect(Math.abs(rainy - 300)).toBeLessThan(30)
})

test('a table that rolls on itself is refused, however unlikely the row', () => {
  expect(withTables({ A: '1-99 x\n00 [[A]]' }).roll).toThrow('“A” rolls on itself.')
  const { roll, view } = withTables({ A: '[[B]]', B: '[[C]]', C: 'x\n[[A]]' })
  expect(roll).toThrow('“A” rolls on itself, by way of “B”, then “C”.')
  expect(view().refusal).toContain('rolls on itself')
})

test('a table that fans out hugely is refused', () => {
  const doubling = Array.from({ length: 60 }, (_, n) => [`T${n}`, `[[T${n + 1}]] [[T${n + 1}]]`])
  expect(withTables(Object.fromEntries(doubling)).roll).toThrow('“T0” could lead to over 500')
  expect(withTables({ A: '100d100 × [[B]]', B: 'x' }).roll).toThrow('over 500')
})

test('impossible dice are refused by their table and row', () => {
  expect(withTables({ A: 'x\n9999999d6 rats' }).roll).toThrow('“A”, row 2: "9999999d6" is too many')
})

test('renaming a table, or a note taking its name, breaks no roll on it', () => {
  const { run, ids, roll } = withTables({ Hoard: '1\t[[Gems]]', Gems: 'opal' })
  run('tables.edit', { id: ids[1], name: 'Stones' })
  expect(roll().result).toBe('opal')
  run('notes.add', { title: 'Stones' })
  expect(roll().result).toBe('opal')
})

test('a link that rolls nothing is named, and one to a note stays a link', () => {
  const { run, roll, view } = withTables({ A: '[[Ida]] and [[Gemz]]' })
  run('notes.add', { title: 'Ida' })
  expect(view().faults).toEqual(['Nothing is called “Gemz”, so it is not rolled.'])
  expect(roll().result).toBe('[[Ida]] and [[Gemz]]')
})

test("a note's tables become random tables, and no header becomes a result", () => {
  const { run } = newTable()
  const body =
    '## Talk\n| d2 | Heard |\n|-|-|\n| 1 | Bells |\n| 2 | Eels |\n\n## Names\n| Name |\n|-|\n| Ida |\n| Bo |'
  const { id } = run('notes.add', { title: 'Ford', body })
  const made = run('tables.inNote', { id }).map((table) =>
    run('tables.get', run('tables.add', table)),
  )
  expect(made.map(({ name, rows }) => [name, ...rows.map((row) => row.result)])).toEqual([
    ['Ford: Talk', 'Bells', 'Eels'],
    ['Ford: Names', 'Ida', 'Bo'],
  ])
})

const OFTEN = 'Who\tHow often\nRats\t3\nOgre\t1'

test('a table in doubt is not made until it is confirmed, and the refusal says how', () => {
  const { run } = newTable()
  expect(() => run('tables.add', { name: 'A', body: OFTEN })).toThrow(
    /“How often” say how likely.*"confirm": true.*"roles":\["result","weight"\]/,
  )
  expect(run('tables.list')).toEqual([])
  const table = run('tables.add', { name: 'A', body: OFTEN, confirm: true })
  expect(run('tables.get', table)).toMatchObject({ die: 'd4', doubts: [], refusal: null })
})

test('text in doubt is saved, but neither it nor a table that links to it is rolled', () => {
  const { run, ids, roll } = withTables({ A: '[[B]]', B: 'x' })
  run('tables.edit', { id: ids[1], body: OFTEN })
  expect(roll).toThrow('“B” is not confirmed.')
  run('tables.edit', { id: ids[1], confirm: true })
  expect(['Rats', 'Ogre']).toContain(roll().result)
})

test('the roles that the GM chose outlast a new row, but not a new table', () => {
  const { run } = newTable()
  const layout = { headingRows: 1, roles: ['result', 'ignored'] }
  const { id } = run('tables.add', { name: 'A', body: OFTEN, layout })
  run('tables.edit', { id, body: `${OFTEN}\nBats\t9` })
  expect(run('tables.get', { id })).toMatchObject({ die: 'd3', layout, doubts: [] })
  run('tables.edit', { id, body: '1-5\tAsh\n6\tElm' })
  expect(run('tables.get', { id })).toMatchObject({ die: 'd6', doubts: [] })
})

test.each(['RAIN\nFog\nSun\nHail', 'Rats x9\nBats x2\nOgre x1\nElf x1'])(
  'the list %j from format 1 needs no confirming, and keeps its four even rows',
  (body) => {
    const { run, campaign } = newTable()
    const id = campaign.store.insert('random_table', { name: 'Old', body })
    expect(run('tables.get', { id })).toMatchObject({ die: 'd4', doubts: [], refusal: null })
    run('tables.edit', { id, body: `${body}\nImp x1` })
    expect(run('tables.get', { id })).toMatchObject({ die: 'd5', doubts: [] })
  },
)

test("Obsidian's dice roll, on numbers and on the tables and lists of a note", () => {
  const { run, roll } = withTables({
    A: '`dice: 2d1|nodice` `dice: [[Inn#^who]]|Mood` `dice: 2[[Inn^ale]]` `dice: [](/town/Inn.md#^on)`',
  })
  const body =
    '| Name | Mood |\n|-|-|\n| Ida | sad |\n^who\n\n- stout\n\n^ale\n\n| Next |\n|-|\n| `dice: [[#^ale]]` |\n^on'
  run('notes.add', { title: 'Inn', body })
  expect(roll().result).toBe('2 sad stout, stout stout')
})

test("a note's table in doubt is rolled once a random table has been made of it", () => {
  const { run, roll, view } = withTables({ A: '`dice: [[Inn#^who]]` `dice: [[Inn#^gone]]`' })
  const note = run('notes.add', { title: 'Inn', body: '|Who|Often|\n|-|-|\n|Ida|5|\n|Bo|0|\n^who' })
  expect(view().faults).toEqual(['“Inn” has no table or list marked ^gone, so it is not rolled.'])
  expect(roll).toThrow('“Inn table” is not confirmed.')
  run('tables.add', { ...run('tables.inNote', note)[0], confirm: true })
  expect(roll().result).toMatch(/^Ida /)
})
