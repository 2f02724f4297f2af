import { attacksIn } from '../../attacks.js'
import { sections, unmarked } from '../../source.js'
import { eachOf, namedByRating } from '../../variants.js'
import { filled, plainDice, titled, uninverted } from '../../wording.js'

/** "Cat, Mountain Lion" is no Mountain Lion Cat. */
const FAMILY = /^(Cat|Fish|Human|Lycanthrope), /
const ABILITY =
  /(?<=^|\. )([A-Z][a-z]+(?: [A-Za-z]+){0,2})(?::| \(|(?<=\w [A-Z]\w+)(?=\.))(.*?)(?=\. |\.$|$)/g
/** These begin a sentence, and are no name. */
const NO_ABILITY =
  /^(Can\b|Breath|Damage|Weaknesses|Magic items|Acid dissolves|Touch|Sight|Larger|Arrows|Dispel|Hide|Cure|Remove|Killed|Affected|Only|Shapechanger)/
/** Dice that are not of time, of a number summoned or of a table. */
const HARM = /(?<!\w)\d*d\d+(\+\d)?(?![\d×:+s]| (turn|round|day|merfolk|shark|castle))/

/** The name of each special ability, with its save and dice: "Paralysis (DC 8 STR)". */
function traitsIn(text, variant) {
  const abilities = [...text.matchAll(ABILITY)].filter(([, name]) => !NO_ABILITY.test(name))
  return abilities.map(([, name, rest]) => {
    const [, targets, ability] = /DC ([\d/]+) ([A-Z]{3})/.exec(rest) ?? []
    const save = targets && `DC ${targets.split('/')[variant] ?? targets} ${ability}`
    const figures = [save, plainDice(HARM.exec(rest)?.[0] ?? '')].filter(Boolean)
    return titled(name) + (figures.length > 0 ? ` (${figures.join(', ')})` : '')
  })
}

function castingIn(text) {
  const [, level, classes] = / as (\d+)th-level ([\w -]+)/.exec(text) ?? []
  return level ? [`Spells (level ${level} ${classes})`] : []
}

function breathIn(text, age) {
  const found = /^Breath \(3\/day.*?\): (\w+ \w+) \(.*?(Near|Far)\), (\w+) \(DC (\d+) (\w+)/.exec(
    text,
  )
  if (!found) return []
  const [, shape, range, damage, target, ability] = found
  const effect = `${shape.toLowerCase()}, ${range}, DC ${age?.target ?? target} ${ability}, 3 a day`
  return [{ name: 'Breath', damage: age?.damage ?? damage, effect, or: true }]
}

function variantsOf({ title, body }) {
  const lines = body.split('\n').filter((line) => line && line !== '---')
  const [survival, offence] = lines.slice(0, 2).map((line) => unmarked(line).split(' | '))
  const [hitDice, ac, hp, ...marks] = survival.map((part) => part.replace(/^(HD|AC|HP) /, ''))
  const [attacks, movement, morale] = offence.map((part) => part.replace(/^\w+ /, ''))
  // The last line without a break after it is only description.
  const abilities = lines.slice(2).filter((line) => line.endsWith('<br>'))
  const special = abilities.map(unmarked).join(' ')
  const name = uninverted(title.replace(FAMILY, ''))

  const at = (dice, variant, age) => {
    const whole = dice === '1/2' ? 0 : Number(dice)
    const routine = attacks.replace('1 bite per head', `${dice} bites`)
    const byDice = /HD (\d+)-(\d+) = (\w+)/g
    const damage = [...special.matchAll(byDice)].find(([, , most]) => whole <= most)?.[3]
    return {
      name,
      aliases: [title],
      rating: `${dice.replace('1/2', '½')} HD`,
      ac: /^\d+$/.test(ac) ? ac : '',
      hp: age || hp === 'HD×4' ? String(whole * 4) : hp,
      attacks: [
        ...attacksIn(routine.replace('damage by HD', damage), whole),
        ...breathIn(special, age),
      ],
      movement,
      saves: `+${Math.max(1, Math.ceil(whole / 2))}`,
      morale: Number(morale),
      tags: title.includes(', ') ? [title.split(', ')[0].toLowerCase()] : [],
      traits: [
        ...castingIn(special),
        ...marks.filter((mark) => !mark.includes(': ')),
        ...traitsIn(special.replace('HD d4s', `${dice}d4`), variant),
      ],
      facts: filled({
        ...Object.fromEntries(marks.map((mark) => mark.split(': '))),
        ...(ac.startsWith('immune') && { Immune: 'weapons' }),
      }),
    }
  }

  const ages = [...body.matchAll(/(Young|Ancient): HD (\d+), (\w+) breath, DC (\d+)/g)]
  return [
    ...namedByRating(eachOf(hitDice).map((dice, variant) => at(dice, variant))),
    ...ages.map(([, age, dice, damage, target]) => ({
      ...at(dice, 0, { damage, target }),
      name: `${age} ${name}`,
      aliases: [],
    })),
  ]
}

export const monsters = (source) =>
  sections(source.text('refereeing/bestiary/monsters-*.md'), 2).flatMap(variantsOf)
