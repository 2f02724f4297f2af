import { section, tables } from '../../source.js'
import { filled, firstDice } from '../../wording.js'

/** Each has arms and armor of a bonus one higher, and scrolls two tiers higher. */
const GRADES = ['minor', 'major', 'epic']

function potion(cell, grade) {
  const effect = cell.replace(/ \(.*\)/, '')
  const facts = filled({ Heals: firstDice(cell) })
  return { name: `Potion of ${effect}`, tags: ['potion', grade], facts }
}

export function magic(source, { gear }) {
  const text = source.text('refereeing/treasure/treasure-tables.md')
  const [, ...potions] = tables(section(text, 'Potions (d6)'))[0]
  const arms = gear.filter(({ kind }) => kind !== 'gear')
  return [
    ...GRADES.flatMap((grade, at) => [
      ...potions.map((row) => potion(row[at + 1], grade)),
      ...arms.map(({ name, kind }) => ({
        name: `${name} +${at + 1}`,
        tags: [kind === 'weapon' ? 'weapon' : 'armor', grade],
        base: name,
        bonus: at + 1,
      })),
      ...[2 * at + 1, 2 * at + 2].map((tier) => ({
        name: `Spell Scroll (tier ${tier})`,
        tags: ['scroll', grade],
      })),
    ]),
    { name: 'Protection Scroll', aliases: ['Scroll of Protection'], tags: ['scroll'] },
  ]
}
