import { records, section, tables } from '../../source.js'
import { filled, lowerList, titled } from '../../wording.js'

/** The name and price of a row. "Sack (large)" is a Large Sack, and "Torches (6)" six of a Torch. */
function ware(written, cost) {
  const [, many, bundle] = /^(.*?)s? \((?:\w+ of )?(\d+)\)$/.exec(written) ?? []
  const name = (many?.replace(/che$/, 'ch') ?? written).replace(
    /^(.*) \((?!vial|flask)([a-z]+)\)$/,
    '$2 $1',
  )
  const price = cost === 'Free' ? '0 gp' : /^[\d,]+$/.test(cost) ? `${cost} gp` : ''
  return { name: titled(name), price, bundle: Number(bundle ?? 1) }
}

const wares = (table, more) => table.slice(1).map((row) => ({ ...ware(...row), ...more }))

function weapon({ Weapon, Damage: damage, Qualities, ...row }) {
  const load = Number(row['Weight (Coins)']) || undefined
  return {
    ...ware(Weapon, row['Cost (gp)']),
    // What is thrown or burnt has no weight of its own, and is gear that can be attacked with.
    kind: load ? 'weapon' : 'gear',
    load,
    damage,
    melee: Qualities.includes('Melee'),
    range: Qualities.match(/(?<=–)\d+′/g)?.join('/'),
    tags: lowerList(Qualities.replace(/ \(.*\)/, '')),
  }
}

function armour([name, ac, cost, load]) {
  const ascending = /\[(\d+)\]/.exec(ac)?.[1]
  const kind = ascending ? 'armour' : 'shield'
  return { ...ware(name, cost), kind, load, ac: parseInt(ascending ?? ac) }
}

/** Mounts and vehicles carry themselves. */
function transport(name, cost, tag, facts) {
  return { ...ware(name, cost), load: 0, tags: [tag], facts: filled(facts) }
}

function mount([name, cost, miles, movement, load, , , most]) {
  const facts = { Movement: movement, 'Miles a day': miles, Carries: `${load} coins` }
  return transport(name, cost, 'mount', { ...facts, 'Carries at half speed': `${most} coins` })
}

function wagon([name, cost, miles, movement, animals, load, more, most]) {
  return transport(name, cost, 'vehicle', {
    Movement: movement,
    'Miles a day': miles,
    'Drawn by': animals,
    Carries: `${load} coins`,
    [`Carries with ${more}`]: `${most} coins`,
  })
}

function vessels(text) {
  const [seaworthy, unseaworthy, crews, combat, weaponry] = tables(text)
  const rowOf = (table, name) =>
    table.find(([each]) => each === name.replace('transport', 'trans.'))
  const under = (crew, miles, movement) =>
    crew === '—' ? '' : `${movement}, ${miles} miles a day, crew of ${parseInt(crew)}`
  const ships = [...seaworthy.slice(1), ...unseaworthy.slice(1)].map(([name, cost, cargo]) => {
    const [, , ...speeds] = rowOf(crews, name)
    const [, , ac, hull] = rowOf(combat, name)
    return transport(name, cost, 'vessel', {
      Cost: cost.includes('per') ? cost : '',
      Carries: cargo.replace(/^[\d,]+/, '$& coins'),
      Rowed: under(...speeds.slice(0, 3)),
      Sailed: under(...speeds.slice(3)),
      AC: ac,
      'Hull points': hull,
    })
  })
  return [...ships, ...wares(weaponry, { load: 0, tags: ['vessel'] })]
}

export function gear(source) {
  const page = (title) => source.text(`3*/*. ${title}.md`)
  const arms = (title) => tables(section(page('Weapons and Armor'), title))[0]
  const [mounts, tack] = tables(page('Mounts'))
  const sundries = wares(tables(page('Adventuring Gear'))[0])
  const weapons = records(arms('Weapons')).map(weapon)
  const namesake = (list, { name }) => list.find((each) => each.name === name)
  return [
    ...weapons.map((each) => ({ ...each, ...namesake(sundries, each) })),
    ...sundries.filter((each) => !namesake(weapons, each)),
    // A missile weapon's weight includes its ammunition.
    ...wares(arms('Ammunition'), { load: 0, tags: ['ammunition'] }),
    ...arms('Armor').slice(1).map(armour),
    ...mounts.slice(2).map(mount),
    ...wares(tack, { load: 0, tags: ['tack'] }),
    ...tables(page('Land Vehicles'))[0].slice(1).map(wagon),
    ...vessels(page('Water Vehicles')),
  ]
}
