import { capital, plainDice } from './wording.js'

/** A comma, "or" or "and" that is not in brackets. */
const BETWEEN = /(,? or |, | and )(?![^(]*\))/
const DAMAGE = /^(\d+d\d+(?:\+\d+(?:d\d+)?)?(?: × 10)?|\d+(?=hp|$| or ))(?:hp| each)?/

function attack(text, bonus) {
  const [, count, name, inside = ''] = /^(?:([\dd]+) (?:× )?)?(.+?)(?: \((.*)\))?$/.exec(text)
  const figures = plainDice(inside)
  const [written = '', damage] = DAMAGE.exec(figures) ?? []
  const effect = figures.slice(written.length).replace(/^[ ,+]+|^special$/, '')
  const isRolled = count?.includes('d')
  return {
    name: isRolled ? `${count} ${name}` : capital(name),
    count: isRolled ? 1 : Number(count ?? 1),
    // A gaze or a spell is not rolled to hit.
    bonus: /gaze|breath|spell|magic|song|aura|lightning|spores/.test(name) ? undefined : bonus,
    damage: damage?.replace(' × ', '×'),
    effect: effect || undefined,
  }
}

/** Reads a stat block's "2 claws (d6), bite (d8 + poison) or rock (2d6, Far)". */
export function attacksIn(text, bonus) {
  if (/^none$/i.test(text)) return []
  const parts = text.replace(/[[\]]|,$/g, '').split(BETWEEN)
  return parts.flatMap((part, at) => {
    const or = Boolean(parts[at - 1]?.includes('or')) || (at > 0 && text.includes(', or '))
    return at % 2 === 0 ? { ...attack(part, bonus), or } : []
  })
}
