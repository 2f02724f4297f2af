import { hash } from 'node:crypto'

const SUMS = ['7 cp', '12 gp', '3 sp', '400 gp', '1 pp']

/** Few, so that notes, characters, monsters and tables come to share them, and links resolve. */
const NAMES = ['First', 'Ann', 'The Inn', 'goblin', 'Ogre', "d'Arcy", 'Æsa #2']

/** Picks from lists, the same way each time for a seed. */
export function pickerFor(seed) {
  let turn = 0
  return (list) => list[hash('sha1', `${seed} ${turn++}`, 'buffer').readUInt32BE() % list.length]
}

/** What every move is made with. `play` makes another command's move. */
export function toolsFor(table, pick?, play?) {
  const { store } = table.campaign
  const idIn = (from) => pick(store.column(`SELECT id FROM ${from}`))
  /** The id of a row, such as `any("event WHERE kind = 'job'")`. If there is none, `maker` is played. */
  const any = (from, maker?) => {
    if (maker && !idIn(from)) play(maker)
    return idIn(from) ?? 1
  }
  const name = () => pick(NAMES)
  return {
    ...table,
    pick,
    play,
    any,
    name,
    rows: (sql) => store.all(sql),
    maybe: (value) => pick([value, undefined]),
    flip: () => pick([true, false]),
    sum: () => pick(SUMS),
    who: () => any('character'),
    session: () => any('session'),
    account: () => any('account'),
    prose: () =>
      pick(['', `They met [[${name()}]].`, `[[${name()}|A monk]] lies. %%See [[Session 1]].%%`]),
  }
}
