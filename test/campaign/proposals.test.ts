import { expect, test } from 'vitest'
import { newTable } from '../support/table.ts'

function atTable() {
  const table = newTable()
  const aldric = table.join('Aldric')
  const sessionId = table.play({ attendees: [aldric], settle: false })
  const read = (text) => table.run('loot.read', { sessionId, text })[0]
  const loot = () => table.run('sessions.get', { id: sessionId }).loot
  return { ...table, aldric, sessionId, read, loot }
}

test('a proposal is refused with the line to write, and nothing of the list is added', () => {
  const { run, sessionId, loot } = atTable()
  const text = '300 gp\nFlame Tongue longsword, 5,000 gp'
  expect(() => run('loot.add', { sessionId, text })).toThrow(
    /Line 2: .* Write “Flame Tongue longsword \(magic\) worth 5,000 gp”/,
  )
  expect(loot()).toEqual([])
})

test('a field can be changed without retyping, and what was typed is kept beside what it meant', () => {
  const { run, sessionId, read, loot } = atTable()
  const typed = 'strongbox 800 sp'
  const { rows, doubtful } = read(typed).proposal
  expect(doubtful).toEqual([{ row: 0, field: 'kind' }])
  const changed = { ...rows[0], kind: 'item', count: '2', per: 'all', taker: 'Aldric' }
  const [{ line }] = run('loot.write', { sessionId, rows: [changed] })
  run('loot.add', { sessionId, text: line, typed: [typed] })
  expect(loot()).toMatchObject([
    { text: '2 × strongbox', value: { value: 80 }, holder: { name: 'Aldric' }, typed },
  ])
})

test.each([
  [{ count: 'some' }, 'count'],
  [{ price: '5 zorkmids' }, 'price'],
  [{ taker: 'Quill' }, 'taker'],
  [{ name: 'box %%trapped%%' }, 'name'],
])('a field that cannot be read is named: %j', (change, field) => {
  const { run, sessionId, read } = atTable()
  const row = { ...read('strongbox 800 sp').proposal.rows[0], ...change }
  expect(run('loot.write', { sessionId, rows: [row] })).toMatchObject([{ field }])
})

test('a thing that the GM has priced once is known, unless its namesakes disagree', () => {
  const { run, sessionId, read } = atTable()
  run('loot.add', { sessionId, text: 'Sunfang' })
  expect(read('Sunfang 900 gp').sure).toBe(false)
  run('loot.add', { sessionId, text: 'Sunfang (magic) 900 gp\nlongsword (magic) 900 gp' })
  expect(read('2 sunfangs 50 gp each').meaning).toMatchObject([{ magic: true }])
  expect(read('longsword 15 gp').meaning).toMatchObject([{ magic: false }])
  run('loot.add', { sessionId, text: 'Sunfang (not magic) 9 gp' })
  expect(read('Sunfang 900 gp').sure).toBe(false)
})

test('a row keeps its magic when only its price is retyped, and loses it when the line says so', () => {
  const { run, sessionId, loot } = atTable()
  const [id] = run('loot.add', { sessionId, text: 'ring (magic) 100 gp' }).ids
  run('loot.rewrite', { id, text: 'ring 200 gp' })
  expect(loot()).toMatchObject([{ magic: true, xp: 0 }])
  run('loot.rewrite', { id, text: 'ring (not magic) 200 gp' })
  expect(loot()).toMatchObject([{ magic: false, xp: 200 }])
})

test('a parcel is read as the log is, and holds its dice until it is found', () => {
  const { run, sessionId, loot } = atTable()
  const { id } = run('prep.add', { kind: 'parcel' })
  const text = '100 gp for Aldric\nstatue 900 gp, left behind\ndiary (keepsake)\n2d6x100 gp'
  run('plannedLoot.add', { partId: id, text })
  const [part] = run('prep.get').waiting
  expect([part.xp, part.loot.at(-1).line]).toEqual([100 + 700, '2d6x100 gp'])
  run('prep.use', { id, sessionId })
  const [gold, statue, diary, heap] = loot()
  expect([gold.holder.name, statue.fate, diary.value.text]).toEqual(['Aldric', 'left', 'keepsake'])
  expect(heap.typed).toBe(`2d6=${heap.value.value / 100}x100 gp`)
})

test('a planned find goes to the party if its taker has died since', () => {
  const { run, aldric, sessionId, loot } = atTable()
  const { id } = run('prep.add', { kind: 'parcel' })
  run('plannedLoot.add', { partId: id, text: 'gold ring 100 gp to Aldric' })
  run('sessions.setDeath', { sessionId, characterId: aldric })
  run('prep.use', { id, sessionId })
  expect(loot()).toMatchObject([{ holder: null, xp: 100, magic: false }])
})

test('starting coin and a payment may be dice', () => {
  const { run, join, member, fund } = newTable()
  const gp = member(join('Wick', { coins: '3d6x10' })).purse.value
  expect([gp % 10, gp >= 30, gp <= 180]).toEqual([0, true, true])
  run('treasury.deal', { kind: 'payment', to: 2, sum: '2d6=9x10 gp' })
  expect(fund().worth.value).toBe(90)
})
