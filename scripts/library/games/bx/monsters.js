import { attacksIn } from '../../attacks.js'
import { section, sections, tables } from '../../source.js'
import { eachOf, namedByRating } from '../../variants.js'
import { filled, uninverted } from '../../wording.js'

const POWERS = ['Lesser', 'Intermediate', 'Greater']

/** Headings in a monster's text that are about its ways, and are no ability. */
const LORE =
  /^(Hates?\b|Age|Arm(s|or)\b|Behavior|Camp|Castle|Eggs|Lair|Language|Lesser|Intermediate|Greater|Power level|Pets|Pride|Size|Treasure|Hoard|Variants|Weapons)|leader|chief|king\b|captain|guard|commander/i

/** Those that the text gives Hit Dice and XP of their own, with their HP and bonus to damage. */
const LEADERS = {
  Gnoll: [['Leader', '3', 16]],
  Gnome: [
    ['Leader', '2', 11],
    ['Bodyguard', '3', '1d4+9'],
    ['Chieftain', '4', 18, 1],
  ],
  Goblin: [
    ['Bodyguard', '2', '2d6'],
    ['King', '3', 15, 1],
  ],
  Halfling: [['Guard', '2']],
  Hobgoblin: [
    ['Bodyguard', '4', '3d6'],
    ['King', '5', 22, 2],
  ],
  'Killer Bee': [
    ['Guard', '1*'],
    ['Queen', '2*'],
  ],
  Kobold: [
    ['Bodyguard', '1+1', 6],
    ['Chieftain', '2', 9],
  ],
  Merman: [
    ['Leader', '2'],
    ['Great Leader', '4'],
  ],
  Orc: [
    ['Leader', '1', 8, 1],
    ['Chieftain', '4', 15, 2],
  ],
  Werewolf: [['Leader', '5*', 30, 2]],
}

/** The attack and saves of any Hit Dice, for the blocks that leave them to the combat tables. */
function combatTables(text) {
  const [, , , ...matrix] = tables(section(text, 'Attack Matrix'))[0]
  const [, , ...saves] = tables(section(text, 'Monster Saving Throws'))[0]
  const rowFor = (rows, dice) => rows.find(([span]) => dice <= Number(/\d+$/.exec(span)))
  return {
    thac0: (hitDice) => rowFor(matrix, parseInt(hitDice) + (hitDice.includes('+') ? 1 : 0))[1],
    saves(hitDice) {
      const [, ...targets] = rowFor(saves, parseInt(hitDice))
      return `${targets.map((target, at) => 'DWPBS'[at] + target).join(' ')} (${parseInt(hitDice)})`
    },
  }
}

/** "14 (3d8+1)". */
function hitPoints(hitDice, average) {
  const [, dice, modifier = ''] = /^(\d+|½)([+-]\d+)?/.exec(hitDice)
  const mean = average ?? Math.floor(dice * 4.5) + Number(modifier)
  return `${mean} (${dice === '½' ? '1d4' : `${dice}d8`}${modifier})`
}

function traitsIn(text) {
  const headings = text.match(/(?<=^- (\*\*)?)[A-Z][^*:\n]{2,40}(?=:)/gm) ?? []
  return [...new Set(headings.flatMap((each) => each.split('; ')))].filter(
    (each) => !LORE.test(each),
  )
}

function entryOf(name, block, { family, traits, breath }) {
  const bonus = Number(/\[(.*)\]/.exec(block.THAC0)[1])
  const [morale, ...when] = block.Morale.split(' ')
  const routine = block.Attacks.replace(/^Att /, '')
    .replace(/(\w+): 1 × /g, '$1 ')
    .replace('talons or beak', 'talons/beak')
    .replace('2 or 4 ×', '2 ×')
  return {
    name: name.replace(/^Normal (?!Human)/, ''),
    aliases: [
      name,
      ...(family?.startsWith('Giant') && !/Giant/.test(name) ? [`Giant ${name}`] : []),
    ],
    rating: `${block.hitDice} HD`,
    ac: /\d/.test(block['Armor Class']) ? block['Armor Class'] : '',
    hp: block.hp,
    attacks: attacksIn(breath ? routine.replace(/breath$/, `breath (${breath})`) : routine, bonus),
    movement: block.Movement,
    saves: block['Saving Throws'],
    morale: Number(morale) || undefined,
    appearing: block['Number Appearing'].replace('see below', 'by ship'),
    treasure: block['Treasure Type'].replace(/ \(see below\)|^None$/, ''),
    tags: [
      ...(family ? [family.toLowerCase()] : []),
      ...(block.Alignment.toLowerCase().match(/lawful|neutral|chaotic/g) ?? []),
      ...(traits.includes('Undead') ? ['undead'] : []),
    ],
    traits,
    facts: filled({
      THAC0: block.THAC0,
      Alignment: block.Alignment,
      'Other morale': when.join(' ').slice(1, -1),
    }),
  }
}

/** A block of several strengths, such as "3 to 7*", as a block for each. */
function strengthsOf(block, combat) {
  const [, dice, stars, hp] = /^(.+?)(\**)(?: \((.*)\))?$/.exec(block['Hit Dice'])
  if (dice === '1hp') return [{ ...block, hitDice: '<1', hp: '1' }]
  const strengths = eachOf(dice)
  const averages = hp.match(/\d+/g)
  if (strengths.length === 1)
    return [{ ...block, hitDice: dice + stars, hp: hitPoints(dice, averages[0]) }]
  return strengths.map((each, at) => {
    const own = (text) => text.split(' / ')[at] ?? text
    return {
      ...block,
      hitDice: each + stars,
      hp: hp.includes('per HD') ? String(each * averages[0]) : hitPoints(each, averages[at]),
      'Armor Class': own(block['Armor Class']),
      Attacks: block.Attacks.replace(dice, each)
        .replace('1d6 per HD', `${each}d6`)
        .replace(/(?<=\()[\dd]+ \/ [^)]*/, own),
      THAC0: combat.thac0(each),
      'Saving Throws': block['Saving Throws'].includes('(NH)')
        ? block['Saving Throws']
        : combat.saves(each),
    }
  })
}

function leadersOf(name, block, about, combat) {
  return (LEADERS[name] ?? []).map(([title, hitDice, hp, force]) => {
    const savesAsClass = /\([A-Z][a-z]/.test(block['Saving Throws'])
    const own = {
      ...block,
      hitDice,
      hp: String(hp ?? hitPoints(hitDice)),
      Attacks: block.Attacks.replace(/(?<=d\d+)(?!\d)|(?<=by weapon)/g, force ? ` + ${force}` : ''),
      THAC0: combat.thac0(hitDice),
      'Saving Throws': savesAsClass ? block['Saving Throws'] : combat.saves(hitDice),
      'Number Appearing': '',
      'Treasure Type': '',
    }
    return entryOf(`${name} ${title}`, own, about)
  })
}

function monstersOn(page, combat) {
  const [{ title, body }] = sections(page, 1)
  const [shared] = body.split(/^## /m)
  const kinds = sections(body, 2)
  const family = kinds.length > 0 ? uninverted(title) : undefined
  return (family ? kinds : [{ title, body }]).flatMap((kind) => {
    const name = uninverted(kind.title.replace(' (Monster)', ''))
    const block = Object.fromEntries(tables(kind.body)[0])
    const traits = traitsIn(family ? `${shared}\n${kind.body}` : body)
    const breath = /Breath weapon:\*\* ([^.]*)/
      .exec(kind.body)?.[1]
      .replace(/ long(?= [cl])/, '')
      .toLowerCase()
    const about = { family, traits, breath }
    const entries = strengthsOf(block, combat).map((each) => entryOf(name, each, about))
    if (family !== 'Elemental')
      return [...namedByRating(entries), ...leadersOf(name, block, about, combat)]
    return entries.map((each, at) => ({
      ...each,
      name: `${POWERS[at]} ${name}`,
      aliases: at === 0 ? [name] : [],
    }))
  })
}

export function monsters(source) {
  const combat = combatTables(source.text('5*/*Combat Tables.md'))
  return source.texts('7*/Monster Stats/*.md').flatMap((page) => monstersOn(page, combat))
}
