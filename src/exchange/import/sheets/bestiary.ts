import { plain } from '../../../campaign/names.ts'
import { foeXp } from '../../../rules/awards/foe-xp.ts'
import { toReading } from '../../../rules/lines/doubt.ts'
import { takeChallenge, takeHitDice } from '../../../rules/lines/foes/figures.ts'
import { ratingText, takeRating } from '../../../rules/lines/foes/ratings.ts'
import type { Rating } from '../../../rules/lines/readings.ts'
import { surely } from '../../../rules/lines/sure.ts'
import { Cursor } from '../../../rules/lines/tokens.ts'
import { Refusal, refuse } from '../../../rules/refusal.ts'
import type { Ruleset } from '../../../rules/ruleset/schema.ts'
import { figure } from '../../../wording/words.ts'
import { fingerprintOf } from '../plan.ts'
import { field } from './headings.ts'
import type { Row } from './row.ts'
import type { Importer } from './sheet.ts'

const DATE =
  /^\d{4}-\d\d-\d\d$|^\d\d?[-/.]\d\d?[-/.]\d{2,4}$|^\d\d?[- ](jan|feb|mar|apr|aug)\w*$|^(jan|feb|mar|apr|aug)\w*[- ]\d\d?$/i
const LONGEST_NOTES = 200_000
const ASIDE = /\([^()]*\)/g

/** A rating of the kind that its column names, whatever the game itself goes by. */
function ratingIn(row: Row, field: 'hd' | 'cr'): Rating | undefined {
  const [take, example] = field === 'hd' ? [takeHitDice, '3+1'] : [takeChallenge, '1/4']
  return row.read(field, (text) => {
    if (DATE.test(text))
      refuse(
        `"${text}" is a date, which spreadsheets make of 1-1 or 1/2. Format the column as text, and type it again.`,
      )
    const rating = surely(
      toReading(text.replace(ASIDE, ' '), (line) => {
        const cursor = new Cursor(line)
        const read = takeRating(cursor) ?? take(cursor)
        return cursor.peek() ? undefined : read
      }),
    )
    return rating ?? refuse(`"${text}" is not a rating. Write one such as ${example}.`)
  })
}

/** It may be any words, such as "15 (11)", but a plain number is written plainly. */
function statIn(row: Row, field: 'hp' | 'ac'): string {
  return (row.name(field) && row.read(field, (text) => text.replace(/^(-?\d+)\.0$/, '$1'))) ?? ''
}

interface Worth {
  ratings: Rating[]
  /** The first of them that the game can use, and the XP that it gives. */
  rated: Rating | undefined
  byRules: number | null
  stated: number | undefined
}

function worthOf(rules: Ruleset, row: Row): Worth {
  const ratings = [ratingIn(row, 'cr'), ratingIn(row, 'hd')].filter((one) => one !== undefined)
  const rated = ratings.find((one) => foeXp(rules, one) !== null)
  const stated = row.whole('xp', /\([^()]*\)|\*+$|xp$/gi)
  if (stated !== undefined && (stated < 0 || stated > 1e9))
    row.refuse('xp', 'It is not from 0 to a billion.')
  return { ratings, rated, byRules: foeXp(rules, rated ?? null), stated }
}

/** For each row that gives both a rating and XP, whether the rules come to that XP. */
function agreements(rules: Ruleset, rows: Row[]): boolean[] {
  return rows.flatMap((row) => {
    try {
      const { byRules, stated } = worthOf(rules, row)
      return byRules === null || stated === undefined ? [] : byRules === stated
    } catch (error) {
      if (error instanceof Refusal) return []
      throw error
    }
  })
}

const XP_EXPLANATIONS = {
  sheet: "Where the sheet's XP differs from what the rules give, the sheet's is kept.",
  rules:
    "Where the sheet's XP differs from what the rules give, the rules' is used, and the sheet's is noted.",
}

export const bestiary: Importer = {
  second: 'hd',
  keepsRest: true,
  fields: () => [
    field('name', 'Name', 'monster,creature,foe,monster name,creature name,enemy,beast'),
    field('hd', 'Hit Dice', 'hd,hit die,hds', true),
    field('cr', 'Challenge rating', 'cr,challenge', true),
    field('xp', 'XP', 'xp value,xp each,exp,experience,experience points'),
    field('hp', 'Hit points', 'hp,average hp'),
    field('ac', 'Armour class', 'ac,armor class,armor,armour,aac'),
    field('notes', 'Notes', 'note,description,special'),
  ],
  survey({ rules, choices, questions }, rows) {
    const agreed = agreements(rules, rows)
    const differing = agreed.filter((agrees) => !agrees).length
    // A few differences are exceptions that somebody meant. Many are another game's table.
    if (differing > 0)
      questions.xpBy ??= choices.xpBy ?? (differing * 2 > agreed.length ? 'rules' : 'sheet')
  },
  readings: ({ questions }, headingOf) =>
    questions.xpBy && headingOf('xp') ? [XP_EXPLANATIONS[questions.xpBy]] : [],
  read({ rules, questions }, row, cautions) {
    const name = row.name('name') || row.refuse('name', 'It is empty. Give the monster a name.')
    const { ratings, rated, byRules, stated } = worthOf(rules, row)
    const isStated =
      stated !== undefined && byRules !== stated && (!rated || questions.xpBy === 'sheet')
    const used: Rating | undefined = isStated ? { by: 'xp', xp: stated } : (rated ?? ratings[0])
    const rating = used ? ratingText(used) : ''
    const xp = isStated ? stated : byRules
    if (isStated && byRules !== null) cautions.push(`The rules would give ${figure(byRules)} XP.`)

    const unsaid = [
      { heading: 'Hit Dice', text: `${row.text('hd')} HD` === rating ? '' : row.text('hd') },
      { heading: 'Challenge rating', text: used?.by === 'challenge' ? '' : row.text('cr') },
      { heading: 'XP in the sheet', text: stated === xp ? '' : row.text('xp') },
    ]
    const lines = [...unsaid, ...row.rest]
      .filter(({ text }) => text)
      .map(({ heading, text }) => `${heading}: ${text}`)
    const notes = [row.text('notes'), ...lines].filter(Boolean).join('\n')
    if (notes.length > LONGEST_NOTES)
      refuse(`A monster's notes hold at most ${figure(LONGEST_NOTES)} characters. Shorten the row.`)
    const [hp, ac] = [statIn(row, 'hp'), statIn(row, 'ac')]
    const shown = rated ?? ratings[0]
    const details = [
      shown && ratingText(shown),
      xp === null ? 'no XP yet' : `${figure(xp)} XP`,
      hp && `${hp} hp`,
      ac && `AC ${ac}`,
    ]
    return {
      entry: { kind: 'monster', name, rating, hp, ac, notes },
      label: name,
      detail: details.filter(Boolean).join(' · '),
      fingerprint: fingerprintOf('monster', plain(name), ratings),
    }
  },
}
