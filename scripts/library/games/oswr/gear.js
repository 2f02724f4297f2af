import { records, sections, tables } from '../../source.js'
import { filled, lowerList, plainDice, titled } from '../../wording.js'

const slots = (text) => (/Bulky/.test(text) ? 2 : 1)

function weapon({ Weapon: name, Cost: price, Damage, Tags }) {
  const [damage, twoHanded] = plainDice(Damage).split('/')
  const tags = lowerList(Tags.replace(/ \(\w+\)/, ''))
  return {
    name,
    kind: 'weapon',
    price,
    load: slots(Tags),
    damage,
    twoHanded,
    melee: !tags.includes('ranged'),
    range: /\((\w+)\)/.exec(Tags)?.[1],
    finesse: tags.includes('finesse'),
    tags,
  }
}

function armour({ Armor: name, Cost: price, AC, Tags, ...row }) {
  const common = { name, price, load: slots(Tags), ac: parseInt(AC), tags: lowerList(Tags) }
  const facts = filled({ 'Don/doff': row['Don/Doff'] })
  if (AC.startsWith('+')) return { ...common, kind: 'shield', facts }
  const most = AC.includes('DEX') ? /max (\d)/.exec(AC)?.[1] : 0
  const score = Number(row['Min STR'])
  return {
    ...common,
    kind: 'armour',
    mostBonus: most && Number(most),
    strength: score ? Math.floor((score - 10) / 2) : undefined,
    facts,
  }
}

function sundry({ Item, Cost: price, Notes = '' }, tag) {
  const [, many, bundle] = /^(.*)s \((\d+)\)$/.exec(Item) ?? []
  const [, kit, uses] = /^(.*) \((\d+) uses\)$/.exec(Item) ?? []
  const capacity = /^\+(\d+) slots/.exec(Notes)?.[1]
  return {
    name: titled(many?.replace(/che$/, 'ch') ?? kit ?? Item),
    price,
    bundle: Number(bundle ?? 1),
    load: slots(Notes),
    effects: capacity && { capacity: Number(capacity) },
    tags: [tag],
    facts: filled({ Uses: uses }),
  }
}

export function gear(source) {
  const rows = (file) => records(tables(source.text(`players/${file}.md`))[0])
  const forClerics = sections(source.text('players/economy.md'), 3).find(
    ({ title }) => title === 'Equipment',
  )
  return [
    ...rows('weapons').map(weapon),
    ...rows('armor')
      .filter(({ Armor }) => Armor !== 'None')
      .map(armour),
    ...sections(source.text('players/adventuring-gear.md'), 2).flatMap(({ title, body }) =>
      records(tables(body)[0]).map((row) => sundry(row, title.toLowerCase())),
    ),
    ...records(tables(forClerics.body)[0]).map((row) => sundry(row, 'magic & divine')),
  ]
}
