// One term of a dice expression, such as "4d6r1kh3".
import { figure } from '../wording/words.ts'
import { totalOf, type Dice, type Random } from './dice.ts'

const MOST_SIDES = 1_000_000
/** No real die explodes this often, so the bound excludes no real result. */
const MOST_EXPLOSIONS = 100

export const TERM = /(\d*)d(\d+|%|f)(!)?(?:(ro?)(<=?)?(\d+))?(!)?(?:(k[hl]?|d[hl])(\d*))?/

export interface Term extends Dice {
  fate: boolean
  explodes: boolean
  /** The faces that are rolled again. */
  reroll: { from: number; to: number; once: boolean } | undefined
  /** How many dice do not count, and whether they are the highest. */
  drop: number
  dropsHighest: boolean
}

export interface Throw extends Dice {
  /** Every face as it fell, and those of them that do not count. A Fate die shows −1, 0 or 1. */
  faces: number[]
  dropped: number[]
}

/** A total with its working, and the least and most that it could have been. */
export interface Value {
  total: number
  working: string
  low: number
  high: number
}

export function readTerm(token: string): Term | undefined {
  const [whole, many, sides, bang, reroll, compare, face, lateBang, choice, some] =
    TERM.exec(token) ?? []
  if (whole !== token) return undefined
  const count = Number(many || 1)
  const chosen = Number(some || 1)
  return {
    count,
    sides: sides === 'f' ? 3 : sides === '%' || sides === '00' ? 100 : Number(sides),
    fate: sides === 'f',
    explodes: Boolean(bang ?? lateBang),
    reroll: reroll
      ? {
          from: compare ? 1 : Number(face),
          to: Number(face) - Number(compare === '<'),
          once: reroll === 'ro',
        }
      : undefined,
    drop: !choice ? 0 : choice.startsWith('k') ? count - chosen : chosen,
    dropsHighest: choice === 'kl' || choice === 'dh',
  }
}

/** Why it cannot be thrown, as the end of a sentence. */
export function troubleWith(term: Term): string | undefined {
  const { count, sides, fate, explodes, reroll, drop } = term
  if (count < 1) return 'rolls no dice. Roll at least one.'
  if (sides < 1 || sides > MOST_SIDES)
    return `is no die. A die has from 1 to ${figure(MOST_SIDES)} sides.`
  if (drop < 0 || drop >= count)
    return 'must keep at least one of its dice, and no more than it rolls.'
  if (fate && (explodes || reroll)) return 'cannot be rolled. Fate dice never explode or reroll.'
  if (reroll && (reroll.from < 1 || reroll.to < 1 || reroll.to > sides))
    return `rerolls a face that a d${sides} does not have.`
  const [low, high] = facesOf(term)
  if (low > high) return 'rerolls every face. Leave one that stands.'
  return explodes && low === sides ? 'would explode for ever. Leave a face that stands.' : undefined
}

/** The lowest and highest faces that can stand. */
function facesOf({ sides, fate, reroll }: Term): [number, number] {
  if (fate) return [-1, 1]
  if (!reroll || reroll.once) return [1, sides]
  return [reroll.from === 1 ? reroll.to + 1 : 1, reroll.to === sides ? reroll.from - 1 : sides]
}

export function throwTerm(term: Term, random: Random): Value & { cast: Throw } {
  const { count, sides, fate, explodes, reroll, drop } = term
  const faces: number[] = []
  const rerolled: number[] = []
  const draw = (among: number): number => 1 + Math.floor(random() * among)

  function standingFace(): number {
    let face = draw(sides) - (fate ? 2 : 0)
    if (reroll && reroll.from <= face && face <= reroll.to) {
      faces.push(face)
      rerolled.push(face)
      // One draw among the other faces has the odds of rerolling until one comes up, and ends.
      const barred = reroll.once ? 0 : reroll.to - reroll.from + 1
      face = draw(sides - barred)
      if (face >= reroll.from) face += barred
    }
    faces.push(face)
    return face
  }

  const dice = Array.from({ length: count }, () => {
    const chain = [standingFace()]
    while (explodes && chain.at(-1) === sides && chain.length <= MOST_EXPLOSIONS)
      chain.push(standingFace())
    return chain
  })
  const order = term.dropsHighest ? -1 : 1
  const dropped = dice.toSorted((a, b) => order * (totalOf(a) - totalOf(b))).slice(0, drop)
  const kept = dice.filter((die) => !dropped.includes(die))
  const shown = (chains: number[][]): string =>
    chains.map((die) => (fate ? '−0+'[totalOf(die) + 1] : die.join('+'))).join(', ')
  const parts = [
    shown(kept),
    rerolled.length > 0 && `rerolled ${rerolled.join(', ')}`,
    drop > 0 && `dropped ${shown(dropped)}`,
  ]
  const [low, high] = facesOf(term)
  return {
    total: totalOf(kept.flat()),
    working: `[${parts.filter(Boolean).join('; ')}]`,
    low: kept.length * low,
    high: kept.length * high * (explodes && high === sides ? MOST_EXPLOSIONS + 1 : 1),
    cast: { count, sides, faces, dropped: [...rerolled, ...dropped.flat()] },
  }
}
