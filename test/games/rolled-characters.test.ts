// Each game's checks are written from its own text, and use nothing of the ruleset's `creation`.
import { describe, expect, test } from 'vitest'
import { shippedLibrary } from '../../src/campaign/library/shipped.ts'
import { openSheet } from '../../src/rules/advancement/opening.ts'
import { hitPoints, scoreOf } from '../../src/rules/advancement/sheet.ts'
import { givenParts, rollCharacter } from '../../src/rules/creation/roll.ts'
import { seeded } from '../../src/rules/dice.ts'
import { shipped } from '../support/rulesets.ts'
import { newTable } from '../support/table.ts'

const within = (value, least, most) => value >= least && value <= most
const tagged = (entry, ...tags) => tags.some((tag) => entry.tags.includes(tag))
const inGold = (price) =>
  parseFloat(price.replace(',', '')) / { gp: 1, sp: 10, cp: 100 }[price.slice(-2)]

/** A rolled character, in the plain terms that the checks use. */
function rolled(rules, seed, given = {}) {
  const library = shippedLibrary(rules.id)
  const rolling = { rules, library, random: seeded(seed), namesTaken: [] }
  const character = rollCharacter(rolling, givenParts.parse(given))
  const { sheet, pages } = openSheet(rules, character.opening)
  const gear = character.gear.split('\n').map((line) => {
    const [, count = 1, name] = /^(?:(\d+) )?(.*)$/.exec(line)
    return { ...library('gear').named(name), count: Number(count) }
  })
  const [, total, times = 1] = /(\d+)(?:x(\d+))? \w+$/.exec(character.coins)
  return {
    ...character,
    classId: sheet.classes[0],
    rolledAs: character.opening.abilities,
    abilities: Object.fromEntries(
      rules.abilities.list.map(({ id }) => [id, scoreOf(rules, sheet, id)]),
    ),
    hp: hitPoints(rules, sheet).total,
    picks: sheet.picks.map(({ optionId }) => optionId),
    from: (...lists) => sheet.picks.filter(({ listId }) => lists.includes(listId)).length,
    open: pages
      .flatMap(({ questions }) => questions)
      .filter(({ problem, optional, answer }) => problem || (!optional && answer === undefined)),
    coin: total * times,
    gear,
    has: (name) => gear.some((each) => each.name === name),
    weapons: gear.filter(({ kind }) => kind === 'weapon'),
    armour: gear.filter(({ kind }) => kind === 'armour'),
    tiersOn: (list) => character.spells.map((name) => library('spells').named(name).tiers[list]),
  }
}

function bx(c) {
  const { classId, abilities, weapons, armour } = c
  const die = { cleric: 6, dwarf: 8, elf: 6, fighter: 8, halfling: 6, 'magic-user': 4, thief: 4 }[
    classId
  ]
  const con = [4, 6, 9, 13, 16, 18].filter((from) => abilities.con >= from).length - 3
  const needs = { dwarf: ['con'], elf: ['int'], halfling: ['con', 'dex'] }[classId] ?? []
  const mayWield = {
    cleric: (weapon) => ['Club', 'Mace', 'Sling', 'Staff', 'War Hammer'].includes(weapon.name),
    'magic-user': (weapon) => weapon.name.endsWith('Dagger'),
    dwarf: (weapon) => !['Long Bow', 'Two-Handed Sword'].includes(weapon.name),
    halfling: (weapon) => !['Long Bow', 'Two-Handed Sword'].includes(weapon.name),
  }[classId]
  const cost = c.gear.reduce(
    (sum, { price, count, bundle }) => sum + inGold(price) * Math.ceil(count / bundle),
    0,
  )
  const isArcane = ['elf', 'magic-user'].includes(classId)
  return {
    scores: Object.values(abilities).every((score) => within(score, 3, 18)),
    minimums: needs.every((id) => abilities[id] >= 9),
    hp: within(c.hp, Math.max(1, 1 + con), Math.max(1, die + con)),
    coin: within(c.coin, 30, 180) && c.coin % 10 === 0,
    paid: c.buysGear && cost <= c.coin,
    weapons: weapons.length > 0 && weapons.every((weapon) => mayWield?.(weapon) ?? true),
    armour: armour.every(
      ({ name }) => classId !== 'magic-user' && (classId !== 'thief' || name === 'Leather'),
    ),
    shield: !c.has('Shield') || !['thief', 'magic-user'].includes(classId),
    tools:
      (classId !== 'cleric' || c.has('Holy Symbol')) &&
      (classId !== 'thief' || c.has("Thieves' Tools")),
    spells: c.tiersOn('magic-user').join() === (isArcane ? '1' : ''),
  }
}

function oswr(c) {
  const { classId, abilities, picks, weapons, armour } = c
  const is = (id) => picks.includes(id)
  const [die, boosted, feats] = {
    fighter: [8, 'str', 2],
    expert: [6, 'dex', 6],
    cleric: [6, 'wis', 0],
    'magic-user': [4, 'int', 0],
  }[classId]
  const byTable = (total) => Math.floor(total / 2) - 5
  const gains = Object.keys(abilities).map((id) => abilities[id] - c.rolledAs[id])
  const mayWield = {
    fighter: () => true,
    expert: (weapon) => tagged(weapon, 'light', 'medium'),
    'magic-user': (weapon) => tagged(weapon, 'light'),
    cleric: is('druidic')
      ? (weapon) => ['Sickle', 'Staff', 'Spear', 'Sling'].includes(weapon.name)
      : (weapon) => tagged(weapon, 'bludgeoning') && !tagged(weapon, 'heavy'),
  }[classId]
  const worn = {
    fighter: ['Leather', 'Chain'],
    expert: ['Leather'],
    'magic-user': [],
    cleric: is('druidic') ? ['Leather'] : ['Chain'],
  }[classId]
  const list = is('druidic') ? 'druidic' : classId
  const spells = {
    cleric: Math.max(1, 1 + abilities.wis),
    'magic-user': 1 + Math.max(0, 1 + abilities.int),
  }
  const needs = {
    'beast-bond': 'animal-companion',
    'flurry-of-blows': 'brawler',
    'stunning-strike': 'brawler',
    lucky: 'halfling',
    'master-of-disguise': 'disguise',
  }
  const once = picks.filter(
    (id) => !['adaptive-fighter', 'weapon-specialization', 'keen-senses'].includes(id),
  )
  return {
    inOrder: ['str', 'dex', 'con', 'int', 'wis', 'cha'].every(
      (id, n) => within(c.totals[n], 3, 18) && c.rolledAs[id] === byTable(c.totals[n]),
    ),
    boosts:
      abilities[boosted] > c.rolledAs[boosted] &&
      gains.reduce((a, b) => a + b) === (is('human') ? 2 : 1),
    ceiling: Object.values(abilities).every((value) => value <= 5),
    ancestry: c.from('ancestry') === 1 && !(is('dwarf') && classId === 'magic-user'),
    oath: c.from('oath') === (classId === 'cleric' ? 1 : 0),
    feats:
      c.from('fighter', 'expert', 'general') === feats + 1 + is('human') + is('martial-adept') &&
      !is('hindrance'),
    once: new Set(once).size === once.length,
    prerequisites: picks.every((id) => !needs[id] || is(needs[id])),
    hp: c.hp === Math.max(1, die + abilities.con) + (is('tough') ? 2 : 0),
    coin: c.coin === 25 && !c.buysGear,
    gear:
      ['Backpack', 'Torch', 'Supply'].every(c.has) &&
      c.has('Spellbook') === (classId === 'magic-user'),
    weapons: weapons.length > 0 && weapons.every(mayWield),
    small: !is('halfling') || !weapons.some((weapon) => tagged(weapon, 'heavy')),
    armour: armour.every(({ name }) => worn.includes(name)),
    spells:
      c.tiersOn(list).every((tier) => tier === 1) && c.spells.length === (spells[classId] ?? 0),
    readMagic: classId !== 'magic-user' || c.spells.includes('Read Magic'),
  }
}

function srd5e(c) {
  const { classId, abilities, picks, weapons, armour } = c
  const bonus = (id) => Math.floor((abilities[id] - 10) / 2)
  const die =
    { barbarian: 12, fighter: 10, paladin: 10, ranger: 10, sorcerer: 6, wizard: 6 }[classId] ?? 8
  const gained = Object.keys(abilities).reduce((sum, id) => sum + abilities[id] - c.rolledAs[id], 0)
  const prepared = Math.max(1, 1 + bonus('wis'))
  const [cantrips, spells] = {
    bard: [2, 4],
    cleric: [3, prepared],
    druid: [2, prepared],
    sorcerer: [4, 2],
    warlock: [2, 2],
    wizard: [3, 6],
  }[classId] ?? [0, 0]
  const simpleAnd =
    (...names) =>
    (weapon) =>
      tagged(weapon, 'simple') || names.includes(weapon.name)
  const only =
    (...names) =>
    (weapon) =>
      names.includes(weapon.name)
  const bookish = only('Dagger', 'Dart', 'Sling', 'Quarterstaff', 'Light Crossbow')
  const nimble = simpleAnd('Hand Crossbow', 'Longsword', 'Rapier', 'Shortsword')
  const mayWield = {
    bard: nimble,
    rogue: nimble,
    cleric: simpleAnd(),
    warlock: simpleAnd(),
    monk: simpleAnd('Shortsword'),
    sorcerer: bookish,
    wizard: bookish,
    druid: only(
      'Club',
      'Dagger',
      'Dart',
      'Javelin',
      'Mace',
      'Quarterstaff',
      'Scimitar',
      'Sickle',
      'Sling',
      'Spear',
    ),
  }[classId]
  const weights =
    {
      fighter: 3,
      paladin: 3,
      barbarian: 2,
      cleric: 2,
      druid: 2,
      ranger: 2,
      bard: 1,
      rogue: 1,
      warlock: 1,
    }[classId] ?? 0
  const sorted = (numbers) => numbers.toSorted((a, b) => a - b).join()
  return {
    dice:
      c.totals.every((total) => within(total, 3, 18)) &&
      sorted(c.totals) === sorted(Object.values(c.rolledAs)),
    species: picks.length === 1 && gained === ({ human: 6, 'half-elf': 4 }[picks[0]] ?? 3),
    ceiling: Object.values(abilities).every((score) => score <= 20),
    hp: c.hp === Math.max(1, die + bonus('con')) + (picks[0] === 'hill-dwarf' ? 1 : 0),
    weapons: weapons.length > 0 && weapons.every((weapon) => mayWield?.(weapon) ?? true),
    armour: armour.every((each) => tagged(each, ...['light', 'medium', 'heavy'].slice(0, weights))),
    shield: !c.has('Shield') || weights >= 2,
    pack: c.gear.filter(({ name }) => name.endsWith('Pack')).length === 1 && !c.buysGear,
    spells:
      sorted(c.tiersOn(classId)) === [...Array(cantrips).fill(0), ...Array(spells).fill(1)].join(),
  }
}

const guild = (c) => ({
  hp: within(c.hp, 1, { blade: 8, scout: 6, scholar: 4, surgeon: 6 }[c.classId]),
  noTalentYet: c.picks.length === 0,
})

const cosmic = (c) => ({
  scores: Object.values(c.abilities).filter((score) => within(score, 1, 100)).length === 12,
  health: c.hp > 0,
  profession: c.from('profession') === 1,
})

const anyGame = (c) => ({
  name: /^\p{Lu}\p{Ll}+/u.test(c.name),
  answered: c.open.length === 0,
  noSpellTwice: new Set(c.spells).size === c.spells.length,
  oneArmour: c.armour.length <= 1,
})

describe.each(Object.entries({ oswr, bx, srd5e, guild, cosmic }))('%s', (game, checks) => {
  const rules = shipped(game)
  const broken = (c) =>
    Object.entries({ ...anyGame(c), ...checks(c) }).flatMap(([rule, holds]) => (holds ? [] : rule))

  test('1,000 rolled characters are legal, and of every class', () => {
    const all = Array.from({ length: 1000 }, (_, seed) => rolled(rules, seed))
    expect(
      all.flatMap((c, seed) => broken(c).map((rule) => `${seed} ${c.classId}: ${rule}`)),
    ).toEqual([])
    expect(new Set(all.map(({ classId }) => classId)).size).toBe(rules.classes.length)
  })

  test('one of a chosen class is legal too', () => {
    for (const { id } of rules.classes) {
      for (let seed = 0; seed < 15; seed++) {
        const character = rolled(rules, seed, { classes: [{ id, levels: 1 }] })
        expect([character.classId, ...broken(character)]).toEqual([id])
      }
    }
  })

  test('every line of every kit can be read, and is in the library if there is one', () => {
    const { run } = newTable(rules)
    const kits = rules.classes.flatMap(({ creation }) => creation.kits)
    const lines = [rules.creation, ...kits].flatMap(({ gear }) => gear.flat())
    const opening = { classes: [{ id: rules.classes[0].id, levels: 1 }] }
    const { basket } = run('party.tryOutfit', { opening, gear: lines.join('\n') })
    expect(basket.lines.filter(({ sure }) => !sure)).toEqual([])
    const gear = shippedLibrary(game)('gear')
    const unlisted = lines.filter((line) => !gear.named(line.replace(/^\d+ /, '')))
    expect(unlisted).toEqual(gear.all.length > 0 ? [] : lines)
  })

  test.each([1, 5])('at level %i, each class joins as rolled, with nothing amiss', (level) => {
    const { run, member } = newTable(rules)
    for (const [seed, { id: classId }] of rules.classes.entries()) {
      const character = run('party.roll', { classes: [{ id: classId, levels: level }], seed })
      const { id } = run('party.add', character)
      const { cautions, gear, casters } = run('play.get', { id })
      expect(member(id)).toMatchObject({ level, openPicks: 0, flags: [] })
      expect(cautions).toEqual([])
      expect(gear).toHaveLength(character.gear.split('\n').length)
      const spells = casters.flatMap((caster) => caster.spells.map(({ name }) => name))
      expect(spells.sort()).toEqual(character.spells.toSorted())
    }
  })
})
