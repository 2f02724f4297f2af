// How hard an encounter is, in a game that rates foes by challenge. The measure is Hoardbook's own.
import { counted, figure } from '../../wording/words.ts'
import { sumOf } from '../exact.ts'
import type { Foe } from '../lines/readings.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import { foeXp } from './foe-xp.ts'
import { foesXp } from './worth.ts'

/** A party of this many is a fair match for one foe whose challenge is their level. */
const PARTY = 4

const BANDS = [
  { below: 0.75, word: 'Easy' },
  { below: 1.25, word: 'Fair' },
  { below: 2, word: 'Hard' },
  { below: Infinity, word: 'Deadly' },
] as const

export interface Difficulty {
  word: (typeof BANDS)[number]['word']
  /** The foes' threat over what the party can meet. */
  ratio: number
  working: string[]
}

/** Null without a party, or until every foe is rated. */
export function difficultyOf(rules: Ruleset, levels: number[], foes: Foe[]): Difficulty | null {
  if (rules.awards.foes.by !== 'challenge' || foes.some((foe) => foesXp(rules, foe) === null))
    return null
  const match = (level: number): number =>
    foeXp(rules, { by: 'challenge', challenge: `${level}` }) ?? 0
  const fair = Math.round(sumOf(levels, match) / PARTY)
  const [xp, count] = [
    sumOf(foes, (foe) => foesXp(rules, foe) ?? 0),
    sumOf(foes, (foe) => foe.count),
  ]
  if (fair === 0 || count === 0) return null
  // Many foes take more turns than their XP says.
  const crowd = Math.round(Math.cbrt(count) * 10) / 10
  const threat = Math.round(xp * crowd)
  const ratio = Math.round((threat / fair) * 100) / 100
  return {
    word: BANDS.find(({ below }) => ratio < below)?.word ?? 'Deadly',
    ratio,
    working: [
      `${figure(xp)} XP × ${crowd} for ${counted(count, 'foe')} is a threat of ${figure(threat)}.`,
      `A fair one for ${counted(levels.length, 'character')} of these levels is ${figure(fair)}, so this is ${ratio} times that.`,
    ],
  }
}
