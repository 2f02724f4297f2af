import { expect, test } from 'vitest'
import { oswr } from '../../support/rulesets.ts'
import { newTable } from '../../support/table.ts'

function planned(text, monsters = []) {
  const { run, join } = newTable({ ...oswr, id: 'homebrew' })
  join('Aldric')
  run('bestiary.addMany', { monsters })
  const { id } = run('prep.add', { kind: 'encounter' })
  run('plannedFoes.add', { partId: id, text })
  const rows = () => run('prep.get').waiting[0].foes
  const foes = () => {
    run('fight.start', { id })
    return run('fight.get', { id }).combatants.filter(({ foe }) => foe)
  }
  const say = (...orders) => {
    run('fight.start', { id })
    for (const text of orders) run('fight.order', { id, text, chosenId: 2 })
  }
  return { run, id, rows, foes, say }
}

test.each([
  ['2 drones 10 hp', '2 × drones (HP 10)', '', [10, 10]],
  ['boss AC 15 hp 30', 'boss (AC 15, HP 30)', '15', [30]],
  ['boss AC 15, 30 hp', 'boss (AC 15, HP 30)', '15', [30]],
  ['boss 15 AC 30 hp', 'boss (AC 15, HP 30)', '15', [30]],
  ['boss 30 hp 4 HD', 'boss (HP 30)', '', [30]],
  ['boss [hp: 1,200] AC -1', 'boss (AC -1, HP 1,200)', '-1', [1200]],
  ['Ogre: AC 5 [14], HD 4+1 (19hp), ML 10', 'Ogre (AC 5 [14], HP 19, ML 10)', '5 [14]', [19]],
  ['3 orcs hp 3, 5, 7', '3 × orcs (HP 3, 5, 7)', '', [3, 5, 7]],
  ['3 orcs hp 3/5/7', '3 × orcs (HP 3/5/7)', '', [3, 5, 7]],
  ['orc hp 5d1 - 2', 'orc (HP 5d1 - 2)', '', [3]],
  ['orc hp 7 (2d6)', 'orc (HP 7 (2d6))', '', [7]],
  ['2 orcs 1 HD 3d1+2 hp each', '2 × orcs (HP 3d1+2)', '', [5, 5]],
  ['2 orcs, HP 3, 4, 1 HD, THAC0 19', '2 × orcs (HP 3, 4, THAC0 19)', '', [3, 4]],
  ['crab 1 hp', 'crab (HP 1)', '', [1]],
])('“%s” keeps its figures in the reading, the row and the fight', (text, shown, ac, hp) => {
  const { run, id, rows, foes } = planned(text)
  expect(run('plannedFoes.read', { partId: id, text })[0].meaning.text).toBe(shown)
  expect(rows()).toMatchObject([{ text: shown }])
  expect(foes()).toMatchObject(hp.map((maxHp) => ({ ac, maxHp })))
})

test.each([
  ['boss hp 30 2', '“2” is not a count'],
  ['boss hp 30, 2 guards', '“guards” is not a count'],
])('the last number of “%s” is not taken for HP', (text, question) => {
  expect(() => planned(text)).toThrow(question)
})

test('a typed figure wins over the bestiary’s, which gives the rest', () => {
  const goblin = { name: 'Goblin', rating: '1', hp: '4', ac: '13' }
  const { run, foes, say } = planned('goblin hp 9', [goblin])
  say('add goblin AC 17')
  expect(foes()).toMatchObject([
    { maxHp: 9, ac: '13', rating: '1 HD' },
    { maxHp: 4, ac: '17' },
  ])
  expect(run('bestiary.complete', { text: '2 gob 9 hp' })).toEqual(['2 Goblin, 1 HD, HP 9'])
})

test('Hit Dice give HP where neither the line nor the bestiary does', () => {
  const { foes } = planned('ogre 4+1 HD\nkobold 1/2 HD\nwolf\nbandit 20 xp', [
    { name: 'Wolf', rating: '2' },
  ])
  expect(foes().map(({ maxHp }) => maxHp)).toEqual([4 * 4 + 1, 2, 2 * 4, null])
})

test('a foe with figures is logged by its name and rating', () => {
  const { run, id } = planned('2 orcs 1 HD AC 13 hp 5')
  const log = run('sessions.get', run('prep.use', { id }))
  expect(log.foes).toMatchObject([{ text: '2 × orcs', xp: 20 }])
})

test.each([
  ['orcs', 'orc'],
  ['Dire Wolves', 'Dire Wolf'],
  ['harpies', 'harpy'],
  ['zombies', 'zombie'],
  ['liches', 'lich'],
  ['slaves', 'slave'],
  ['men-at-arms', 'man-at-arms'],
  ['priests of Chaos', 'priest of Chaos'],
  ['cyclops', 'cyclops'],
  ['lizardfolk', 'lizardfolk'],
])('each of two %s is numbered as one %s', (many, one) => {
  const names = planned(`2 ${many}`)
    .foes()
    .map(({ name }) => name)
  expect(names).toEqual([`${one} 1`, `${one} 2`])
})

test('one more of a kind takes the next number, and all answer to the plural', () => {
  const { foes, say } = planned('2 wolves')
  say('add wolf', 'all wolves fled')
  expect(foes()).toMatchObject([1, 2, 3].map((n) => ({ name: `wolf ${n}`, outcome: 'driven off' })))
})

test('“d2” is drone 2 where there is one, and otherwise a die', () => {
  const { run, id, foes, say } = planned('2 drones 20 hp')
  const read = (text) => run('fight.read', { id, text, chosenId: 2 })
  say('', 'd2 5', 'D2 +1', 'd1 2d1', 'd2 prone')
  expect(foes()).toMatchObject([{ damage: 2 }, { damage: 4, conditions: [{ name: 'prone' }] }])
  expect(() => read('d2')).toThrow('what happens to drone 2, or type 1d2 to roll the die.')
  expect(() => read('d3 5')).toThrow('Nobody in this fight answers to “d3”.')
  for (const die of ['d6', '1d2', 'd2+1', 'd%']) expect(read(die)).toBe(`drone 1: ${die} damage`)
  expect(read('all drones d2')).toBe('drone 1 and drone 2: d2 damage')
})
