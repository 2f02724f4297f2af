// The best reading of a line that is not sure. These hints only fill in a proposal.
import { foeXp } from '../../awards/foe-xp.ts'
import { fraction, toExact } from '../../exact.ts'
import type { Ruleset } from '../../ruleset/schema.ts'
import { isOf } from '../lexicon.ts'
import { nameFrom } from '../names.ts'
import type { FoeFields } from './fields.ts'
import { isCreature, numberOf } from './names.ts'
import { outcome, type Outcome } from './outcomes.ts'
import { partsOf, type Parts } from './parts.ts'
import { ratingText, readRating } from './ratings.ts'
import { hitPointList, statsText } from './stats.ts'
import { hitDiceOfLevel, nameOf } from './sure.ts'

const FATES: Record<Outcome, string> = {
  'driven off': 'fled|flees?|\\w+ (?:away|off)|ran|routed|escaped?|retreated|turned|withdrew',
  captured: 'captured|surrender\\w*|taken \\w+|tied up|subdued|knocked out|spared|yielded',
  outwitted: 'outwitted|tricked|fooled|avoided|evaded|bypassed|bribed|\\w+ past',
  'won over': 'won over|befriended|charmed|recruited|persuaded|parleyed|talked down|joined us',
  slain: 'slain|slew|killed|defeated|destroyed|fought|died|(?<=[,(] ?|\\d )dead',
}
const WHO = '(?:(?<=[,;(] ?|but |and )(\\d+|one|two|three|four) |(?:we|all|they|(?:the )?rest) )?'

const NOT_OVERCOME =
  /^(no|none|saw|spotted|heard|glimpsed)\b(?!\.)|\b(not|never|n.t) (fought|fight|met|defeated|beaten|overcome)|\b(fled|ran|ran away|hid) from\b|\b(we|party) (fled|ran|retreated)\b|\b(tracks|spoor|rumou?rs?)\b/i
const PLACE =
  /^(?:(?:room|area|hex|encounter|wave|level) ?\w+ ?[:.–—-]|[^:\d]+:(?= \d+ (?!hd|hp|xp|ac)\p{L}{3})) */iu
const JOIN = /(?:,? (?:and|&|\+|plus|with|led by|riding|on)|[,;]) (?:(?:his|her|its|their) )?/gi
const GROUP =
  /(?:^| )(?:pack|band|group|horde|mob|gang|patrol|squad|party|warband|troop|tribe|herd|flock|nest|bunch|handful|lot|dozen)s?(?: of |$)|^(?:\d+ ?[-–] ?|to |or )\d+ /i
const LEAD =
  /^(?:(?:we|there|are|is|were|met|then|about|around|maybe|roughly|approx\.?|up to|at least|another|some|several|many|an?|few|more|of|all|the(?= \d)) |~ ?)+/i
const LATE_COUNT =
  /^(.+?)[ ,:;(]+(?:(?:no\.?|number|#) ?app(?:earing|\.)?:? (\d[\dd]*)|(\w+) of them)\)?/i
const BARE_FIGURE = /^(.*?\p{L})[ ,:(]+(\d[\d d+*/½-]*)\)?$/u

const tidy = (words: string): string => nameFrom(words, { start: 0, end: words.length }, [])
const namesFoe = (words: string): boolean => words.split(/[^\p{L}-]+/u).some(isCreature)

/** "6 goblins and an ogre" is two kinds of foe, but "2 black and white cats" is one. */
function kindsIn(line: string): string[] {
  for (const { 0: join, index } of line.matchAll(JOIN)) {
    const [left, right] = [line.slice(0, index), line.slice(index + join.length)]
    const [before, after] = [partsOf(left), partsOf(right)]
    const [name, next] = [nameOf(before), nameOf(after)]
    const isRated = before.ratings.length > 0
    const isWhole = isRated || namesFoe(name) || numberOf(name) === 'many' || /^\p{Lu}/u.test(name)
    const isNew = namesFoe(next)
      ? join !== ', ' || isRated || after.count || /^an? /.test(right)
      : isRated &&
        after.ratings.length > 0 &&
        right.startsWith(next || '\n') &&
        before.ratings[0]?.rating.by === after.ratings[0]?.rating.by
    if (name && isWhole && isNew && !/\([^)]*$/.test(left)) return [left, ...kindsIn(right)]
  }
  return [line]
}

function guessRating(rules: Ruleset, parts: Parts, count: number): string {
  const all = parts.ratings.map(({ rating }) => rating)
  const usual = all.find((rating) => rating.by !== 'xp' && foeXp(rules, rating) !== null)
  const stated = all.find((rating) => rating.by === 'xp')
  const among = parts.per === 'all' ? count : 1
  const agrees = [1, count].some((many) => stated?.xp === many * (foeXp(rules, usual ?? null) ?? 0))
  if (stated && !agrees) return ratingText({ ...stated, xp: Math.round(stated.xp / among) })
  if (usual?.by !== 'hit-dice' || stated)
    return usual
      ? ratingText(usual)
      : (parts.ratings[0]?.text ?? hitDiceOfLevel(rules, parts) ?? '')
  return ratingText({ ...usual, dice: toExact(fraction(usual.dice).div(among)) })
}

/** The line with its count put first, as from "about 20 orcs" or "a pack of six wolves". */
function countFirst(told: string): string {
  const line = told
    .replace(/^((a )?couple( of)?|twin) /i, '2 ')
    .replace(LEAD, '')
    .replace(LATE_COUNT, '$2$3 $1')
  if (partsOf(line).count) return line
  const late = /\b(?:of|by|are|were|holds|contains) (.*)/i.exec(line)?.[1] ?? ''
  return partsOf(late).count ? late : line.replace(/(?<=^|[a-z] )(?!1 1\/2)(\d+)(?= \d\/\d)/, '$1x')
}

function guessKind(rules: Ruleset, line: string): FoeFields {
  const parts = partsOf(line)
  const { count: read, fault, stats } = parts
  // A bare figure after the name is the count of a plural, and otherwise a rating.
  const [, words = nameOf(parts), last] = BARE_FIGURE.exec(nameOf(parts)) ?? []
  const remarks = parts.rest.slice(1)
  const figure = last ?? remarks.find((remark) => /^x? ?\d+$/.test(remark)) ?? ''
  const isCount =
    !read &&
    /^x? ?\d+(d\d+)?$/.test(figure) &&
    (numberOf(words) !== 'one' || figure.startsWith('x'))
  const isOwnName = /^\p{Lu}\p{L}+ \p{Lu}/u.test(line) && numberOf(words) === 'one'
  const isInName = read?.start === 0 && (isOwnName || isOf(words.split(' ')[0], 'measures'))
  const whole = isInName ? `${line.slice(0, read.end)} ${words}` : tidy(words).replace(LEAD, '')
  const name = whole.replace(GROUP, ' ').trim() || whole
  const given = isCount ? figure.replace(/^x ?/, '') : !isInName && !GROUP.test(whole) && read?.text
  const isMany = GROUP.test(whole) || parts.per === 'each' || /many|unsaid/.test(numberOf(name))
  const listed = hitPointList(stats.hp).length
  const count =
    given || (listed > 1 && (isMany || stats.hp.includes(',')) ? `${listed}` : isMany ? '' : '1')
  const bare = readRating(rules, isCount || parts.ratings.length > 0 ? '' : figure)
  const rating = bare.sure
    ? ratingText(bare.meaning)
    : guessRating(rules, parts, Number(count) || 1)
  const others = [...stats.others, ...remarks.filter((remark) => remark !== figure).map(tidy)]
  const fields = { count, name, rating, stats: statsText({ ...stats, others }) }
  return { ...fields, outcome: 'slain', ...(fault && { [fault.field]: fault.text }) }
}

/** In "6 orcs, 2 fled" the other four were slain. */
function guessFates(rules: Ruleset, written: string): FoeFields[] {
  const fates = outcome.options.flatMap((outcome) => {
    const pattern = new RegExp(`\\b${WHO}(?:were |was )?(?:${FATES[outcome]})\\b`, 'i')
    const [words, some] = pattern.exec(written) ?? []
    return words ? { outcome, words, count: some && partsOf(`${some} foes`).count?.text } : []
  })
  const told = fates.reduce((text, { words }) => text.replace(words, ''), written)
  const fields = guessKind(rules, countFirst(told.trim()))
  const apart = fates.flatMap(({ count, outcome }) => (count ? { ...fields, outcome, count } : []))
  const left = apart.reduce((total, row) => total - Number(row.count), Number(fields.count))
  const others = { ...fields, outcome: fates.findLast(({ count }) => !count)?.outcome ?? 'slain' }
  if (apart.length === 0) return [others]
  return left === 0 ? apart : [{ ...others, count: left > 0 ? `${left}` : '' }, ...apart]
}

export function guessFoes(rules: Ruleset, line: string): FoeFields[] {
  if (NOT_OVERCOME.test(line)) return []
  const rows = kindsIn(line.replace(PLACE, '')).flatMap((kind) => guessFates(rules, kind))
  // In "chief and bodyguards 2 HD" the rating is likely to be for both.
  const shared = rows.at(-1)?.count === '' ? rows.at(-1)?.rating : ''
  return rows.map((row) => ({ ...row, rating: row.rating || (shared ?? '') }))
}
