// From the text of each action, since the source's own table of attacks lacks their bonuses to damage.
import { plainDice } from '../../wording.js'

const NUMBERS = { one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7 }
const NUMBER = `(${Object.keys(NUMBERS).join('|')})`
const DAMAGE = String.raw`(\d+)(?: \(([^)]+)\))? (\w+(?: or \w+)?) damage`

/** Multiattacks whose text has conditions, each put as its usual routines. */
const PLAINLY = {
  'Barbed Devil': 'one tail, two claws or two hurl flame',
  'Dragon Turtle': 'one bite, two claws',
  Drider: 'three longsword or three longbow',
  Efreeti: 'two scimitar or two hurl flame',
  Gladiator: 'three spear or three shield bash',
  'Half-Red Dragon Veteran': 'two longsword, one shortsword',
  Hydra: 'five bites',
  Lizardfolk: 'one bite, one heavy club',
  Scout: 'two shortsword or two longbow',
  Vampire: 'one unarmed strike, one bite',
  'Vampire Spawn': 'one claw, one bite',
  Veteran: 'two longsword, one shortsword',
  Werebear: 'two claws or two greataxe',
  Wereboar: 'one maul, one tusk',
  Wererat: 'one shortsword, one bite',
  Weretiger: 'two scimitar or two longbow or two claws',
}

export function usesOf({ uses_type, uses_param }) {
  if (uses_type === 'PER_DAY') return `${uses_param} a day`
  if (uses_type === 'RECHARGE_ON_ROLL')
    return `recharge ${uses_param === 6 ? 6 : `${uses_param}–6`}`
  return ''
}

export function saveIn(text) {
  const [, target, ability] = /DC (\d+) (Str|Dex|Con|Int|Wis|Cha)\w* sav/.exec(text) ?? []
  return target ? `DC ${target} ${ability.toUpperCase()}` : ''
}

function damageIn(text, before) {
  const [, mean, dice, type] = new RegExp(before + DAMAGE).exec(text) ?? []
  return mean ? { dice: plainDice(dice ?? mean), type } : undefined
}

/** An action that is rolled to hit, or that harms those who fail a save. */
export function attackOf(action) {
  const { desc } = action
  const bonus = /([+-]\d+) to hit/.exec(desc)?.[1]
  const hit = damageIn(desc, 'Hit: ')
  // After a hit, damage in a later sentence is of a disease or of being swallowed.
  const onSave = saveIn(desc) && damageIn(desc, `saving throw${hit ? '[^.]' : '.'}*?tak\\w+ `)
  const first = hit ?? onSave
  if (!bonus && !first) return undefined
  const extra = hit && damageIn(desc, 'Hit: [^.]* plus ')
  const effects = [
    first?.type,
    extra && `plus ${extra.dice} ${extra.type}`,
    /\(([^)]+)\) \w+ damage (?:if|when) (?:used|wielded) with two hands/
      .exec(desc)
      ?.map(plainDice)[1]
      .concat(' in two hands'),
    /range (\d+(?:\/\d+)?) ?ft/.exec(desc)?.[1].concat(' ft'),
    /(\d+)[- ]foot (cone|line)/.exec(desc)?.slice(1).join(' ft '),
    saveIn(desc) + (hit && onSave ? ` against ${onSave.dice} ${onSave.type}` : ''),
    /escape DC \d+/.exec(desc)?.[0],
    usesOf(action),
  ]
  return {
    name: action.name,
    bonus: bonus && Number(bonus),
    damage: first?.dice,
    effect: effects.filter(Boolean).join(', ') || undefined,
  }
}

/** How often Multiattack's text says that an attack is made, and whether only as another choice. */
function timesIn(text, { name }) {
  const word = name.toLowerCase().replace(/^tail (?=stinger)|s$/, '')
  const phrase = new RegExp(
    `(or )?${NUMBER} (?:(?:(?:melee |ranged )?attacks? )?(?:with its|to) )?${word}`,
  )
  const found = phrase.exec(text.toLowerCase())
  return found && { at: found.index, count: NUMBERS[found[2]], or: Boolean(found[1]) }
}

/** What Multiattack makes comes first, and each other attack is made in its place. */
export function routineOf(creature, attacks, text = '') {
  const multiattack = PLAINLY[creature] ?? text
  const made = attacks
    .map((attack) => ({ attack, times: timesIn(multiattack, attack) }))
    .filter(({ times }) => times)
    .sort((a, b) => a.times.at - b.times.at)
  // "Makes two melee attacks" names none.
  const [, number, kind] = new RegExp(`makes ${NUMBER} (melee )?attacks`).exec(multiattack) ?? []
  const isRanged = ({ effect }) => /^\w+, (plus .*, )?[\d/]+ ft/.test(effect ?? '')
  const countOf = (attack) =>
    made.length === 0 && number && attack.bonus && !(kind && isRanged(attack)) ? NUMBERS[number] : 1
  return [
    ...made.map(({ attack, times: { count, or } }) => ({ ...attack, count, or })),
    ...attacks
      .filter((attack) => !made.some((each) => each.attack === attack))
      .map((attack, at) => ({ ...attack, count: countOf(attack), or: at + made.length > 0 })),
  ]
}
