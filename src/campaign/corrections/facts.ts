// Whatever a preview has no column for is compared as labelled words. A field that nothing here
// names is spelled out under its own name, so a figure added to a sheet cannot be left out.
import type { AbilityView, Fact, SheetView } from '../../rules/advancement/sheet-view.ts'
import { spanText } from '../../rules/calendar/format.ts'
import { figure } from '../../wording/words.ts'
import type { Job } from '../downtime/jobs.ts'
import type { PartyMember } from '../party/roster.ts'
import type { Almanac } from '../records/almanac.ts'
import type { Holding } from '../treasury/holdings.ts'

/** What goes from under a label, and what comes. Either may be nothing. */
export interface FactShift {
  label: string
  before: string | null
  after: string | null
}

function without<Whole extends object, Key extends keyof Whole>(
  whole: Whole,
  ...keys: Key[]
): Omit<Whole, Key> {
  const kept = Object.entries(whole).filter(([key]) => !keys.includes(key as Key))
  return Object.fromEntries(kept) as Omit<Whole, Key>
}

/** "Sword" and "armourClass" give "Sword, armour class". */
function labelWithin(label: string, key: string): string {
  const words = key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
  return label ? `${label}, ${words}` : words.replace(/^./, (first) => first.toUpperCase())
}

/** Any value as facts. A thing with a name goes by it, and one with a `text` is that text. */
function spelledOut(value: unknown, label = ''): Fact[] {
  if (value === null || value === undefined) return []
  if (Array.isArray(value)) return value.flatMap((each) => spelledOut(each, label))
  if (typeof value === 'boolean') return [{ label, text: value ? 'yes' : 'no' }]
  if (typeof value === 'number') return [{ label, text: figure(value) }]
  if (typeof value !== 'object') return [{ label, text: String(value) }]

  const fields = value as Record<string, unknown>
  const own = String(fields.label ?? fields.name ?? label)
  if ('text' in fields) return spelledOut(fields.text, own)
  return [
    ...spelledOut(fields.name, label),
    ...Object.entries(without(fields, 'id', 'label', 'name')).flatMap(([key, each]) =>
      spelledOut(each, labelWithin(own, key)),
    ),
  ]
}

function abilityFacts(ability: AbilityView, ofClassName: string): Fact[] {
  const { name, text, modifier, ofClass, ...rest } = ability
  return [
    { label: name, text: modifier ? `${text} (${modifier})` : text },
    ...(ofClass ? [{ label: ofClassName, text: name }] : []),
    ...spelledOut(without(rest, 'value', 'walled'), name),
  ]
}

/** All of a sheet but its class, level and hit points, which a preview words itself. */
export function sheetFacts(sheet: SheetView): Fact[] {
  const { abilities, ofClassName, picks, ranks, ...rest } = sheet
  return [
    ...abilities.flatMap((ability) => abilityFacts(ability, ofClassName)),
    ...picks.flatMap(({ heading, entries }) =>
      entries.map(({ name, trained }) => ({
        label: heading,
        text: trained ? name : `${name} (untrained)`,
      })),
    ),
    ...ranks.flatMap((category) => [
      { label: 'Open to them', text: category.name },
      ...[category, ...category.skills].flatMap(({ name, ranks: count }) =>
        spelledOut(count || null, `Ranks in ${name}`),
      ),
    ]),
    // The colour is among the details too.
    ...spelledOut(without(rest, 'level', 'classText', 'hp', 'colour')),
  ]
}

export function memberFacts({ role, apprentice, employer, progress }: PartyMember): Fact[] {
  const post = role === 'pc' ? 'PC' : apprentice ? 'Apprentice' : 'Retainer'
  return spelledOut({
    role: employer ? `${post} of ${employer}` : post,
    nextLevel: progress.next === null ? null : `${figure(progress.next)} XP`,
  })
}

/** All but the coin, and the items' numbers and values. It covers the items that `other` has too. */
export function holdingFacts({ items, ...rest }: Holding, other: Holding): Fact[] {
  const kept = new Map(other.items.map(({ id, name }) => [id, name]))
  return [
    ...spelledOut(
      without(rest, 'name', 'characterId', 'coins', 'coinText', 'coinValue', 'itemValue', 'worth'),
    ),
    ...items.flatMap((item) =>
      kept.get(item.id) === item.name
        ? spelledOut(without(item, 'name', 'quantity', 'value'), item.name)
        : [],
    ),
  ]
}

const OUTCOMES = { done: 'done', failed: 'failed', abandoned: 'given up' }

export function jobFact(almanac: Almanac | undefined, job: Job): Fact {
  const { title, start, due, attempt, outcome } = job
  const isDated = almanac && start !== null && due !== null && start <= due
  const dates = isDated && spanText(almanac.calendar, { first: start, last: due })
  const state = outcome ? OUTCOMES[outcome] : attempt && 'check failed'
  return { label: title, text: [dates, state].filter(Boolean).join(', ') || 'under way' }
}

/** Those of `facts` that `others` do not match, one for one. */
function unmatched(facts: Fact[], others: Fact[]): Fact[] {
  const key = ({ label, text }: Fact): string => JSON.stringify([label, text])
  const left = Map.groupBy(others, key)
  return facts.filter((fact) => !left.get(key(fact))?.pop())
}

export function factShifts(before: Fact[], after: Fact[]): FactShift[] {
  const [gone, come] = [unmatched(before, after), unmatched(after, before)]
  const under = (label: string, facts: Fact[]): string | null =>
    facts.flatMap((fact) => (fact.label === label ? fact.text : [])).join(', ') || null
  return [...new Set([...gone, ...come].map(({ label }) => label))].map((label) => ({
    label,
    before: under(label, gone),
    after: under(label, come),
  }))
}
