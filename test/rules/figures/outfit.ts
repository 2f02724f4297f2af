import { opening, openSheet } from '../../../src/rules/advancement/opening.ts'
import { figuresOf } from '../../../src/rules/figures/figures.ts'
import { identify } from '../../../src/rules/figures/kit.ts'
import { Catalogue } from '../../../src/rules/library/catalogue.ts'
import { ENTRY_SCHEMAS } from '../../../src/rules/library/schema.ts'

/** Made up, so that the rules are tested apart from any game's library. */
const ENTRIES = {
  gear: [
    { name: 'Leather', kind: 'armour', ac: 12, load: 1, tags: ['light'] },
    {
      name: 'Chain',
      aliases: ['chain mail'],
      kind: 'armour',
      ac: 14,
      mostBonus: 2,
      load: 1,
      tags: ['medium'],
    },
    { name: 'Plate', kind: 'armour', ac: 18, mostBonus: 0, strength: 1, load: 2, tags: ['heavy'] },
    { name: 'Splint', kind: 'armour', ac: 17, mostBonus: 0, strength: 15 },
    { name: 'Mail', kind: 'armour', ac: 14, load: 400 },
    { name: 'Shield', kind: 'shield', ac: 1, load: 1 },
    {
      name: 'Dagger',
      kind: 'weapon',
      damage: '1d4',
      range: 'Near',
      finesse: true,
      load: 1,
      tags: ['light', 'simple'],
    },
    {
      name: 'Sword',
      kind: 'weapon',
      damage: '1d6+1',
      twoHanded: '1d8',
      load: 1,
      tags: ['medium', 'martial'],
    },
    {
      name: 'Mace',
      kind: 'weapon',
      damage: '1d6',
      load: 1,
      tags: ['medium', 'bludgeoning', 'blunt'],
    },
    {
      name: 'Bow',
      kind: 'weapon',
      damage: '1d8',
      melee: false,
      range: 'Far',
      load: 1,
      tags: ['heavy', 'martial', 'large'],
    },
    { name: 'Torch', bundle: 6, load: 1 },
    { name: 'Backpack', load: 0, effects: { capacity: 10 } },
    { name: 'Rope' },
  ],
  magic: [
    { name: 'Ring of Warding', load: 0, effects: { ac: 1, saves: 1 } },
    { name: 'Sunfang', base: 'Sword', bonus: 2 },
  ],
}

const library = (kind) => new Catalogue(ENTRY_SCHEMAS[kind].array().parse(ENTRIES[kind]))

/** `figures(oswr, { fighter: 3 }, { abilities: { dex: 2 }, worn: ['Chain'], carried: [[7, 'torches']] })` */
export function figures(
  rules,
  levels,
  { abilities = {}, picks = [], coins = 0, overrulings = [], ...places } = {},
) {
  const classes = Object.entries(levels).map(([id, levels]) => ({ id, levels }))
  const { sheet } = openSheet(rules, opening.parse({ classes, abilities, asTyped: true }))
  sheet.picks.push(
    ...picks.map((optionId) => ({ optionId, listId: '', level: 1, trained: true, hpPerLevel: 0 })),
  )
  const kit = Object.entries(places)
    .flatMap(([place, items]) =>
      items.map((item) => [place, ...(Array.isArray(item) ? item : [1, item])]),
    )
    .map(([place, quantity, name], at) => identify(library, { id: at + 1, name, quantity, place }))
  return figuresOf(rules, { sheet, kit, overrulings, coins: { owned: coins, carried: coins } })
}
