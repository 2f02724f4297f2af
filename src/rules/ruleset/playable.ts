import { figure } from '../../wording/words.ts'
import { HIGHEST_OPENING } from '../advancement/opening.ts'
import { topLevel } from '../advancement/progress.ts'
import { step as stepSchema, type Step } from '../advancement/steps/kinds.ts'
import { sumOf } from '../exact.ts'
import type { Fault } from './check.ts'
import { optionsOf, OWN_CLASS, rankablesOf } from './lookup.ts'
import type { Ruleset } from './schema.ts'

/* Rules that are well formed, but under which a level could never be finished, or is too long. */

const MOST_PICKS = 400
const MOST_POINTS = 500
const MOST_ENTRIES = 2000

function* impossibleSteps({ steps, skills, abilities }: Ruleset): Generator<Fault> {
  for (const [s, step] of steps.entries()) {
    const fault = (message: string): Fault => ({ path: ['steps', s], message })
    if (step.id === OWN_CLASS) yield fault(`The id "${OWN_CLASS}" is reserved; choose another`)
    if (step.kind === 'stat-gains' && abilities.list.length < 2)
      yield fault('This step needs two abilities or more')
    if ((step.kind === 'buy-ranks' || step.kind === 'learn-category') && !skills)
      yield fault('This step needs a "skills" section')
    if (
      step.kind === 'buy-ranks' &&
      !steps.slice(0, s).some((e) => e.kind === 'development-points')
    )
      yield fault('A development-points step must come before this one')
    if (step.kind === 'development-points' && Math.max(step.base, step.atLeast) > MOST_POINTS)
      yield fault(`A level can bring ${MOST_POINTS} points at most`)
  }
}

function picksIn(step: Step, classId: string, top: number): number {
  const { levels, classLevels, classes } = step.when
  if (step.kind !== 'pick' || classes?.includes(classId) === false) return 0
  const times = [levels, classLevels].map((at) =>
    Array.isArray(at) ? at.length : Math.ceil(at ? top / 2 : top),
  )
  return step.count * Math.min(top, ...times)
}

function* absurdCounts(rules: Ruleset): Generator<Fault> {
  const picks = rules.classes.map(({ id }) => {
    const top = Math.min(topLevel(rules, id), HIGHEST_OPENING)
    return sumOf(rules.steps, (step) => picksIn(step, id, top))
  })
  if (Math.max(...picks) > MOST_PICKS) {
    const message = `These steps ask one character for ${figure(Math.max(...picks))} picks, and ${MOST_PICKS} is the most`
    yield { path: ['steps'], message }
  }
  for (const [key, entries] of Object.entries({ lists: optionsOf, skills: rankablesOf })) {
    if (entries(rules).length > MOST_ENTRIES)
      yield { path: [key], message: `These hold more than ${figure(MOST_ENTRIES)} entries in all` }
  }
}

/** An option that is taken once ends any chain that it is in, so only repeatable ones can loop. */
function* endlessPicks({ lists }: Ruleset): Generator<Fault> {
  const owned = lists.filter((list) => list.class).map(({ id }) => id)
  const named = (ids: string[]): string[] => ids.flatMap((id) => (id === OWN_CLASS ? owned : id))
  const onward = new Map(
    lists.map(({ id, options }) => [
      id,
      named([...new Set(options.flatMap((each) => (each.repeatable ? each.opens : [])))]),
    ]),
  )
  const reach = new Map(
    lists.map(({ id }) => {
      const reached = new Set([id])
      for (const each of reached) for (const next of onward.get(each) ?? []) reached.add(next)
      return [id, reached]
    }),
  )
  for (const [l, list] of lists.entries()) {
    for (const [o, { name, repeatable, opens }] of list.options.entries()) {
      if (!repeatable || !named(opens).some((id) => reach.get(id)?.has(list.id))) continue
      const message = `${name} is repeatable and leads back to its own list, so the picks might never end`
      yield { path: ['lists', l, 'options', o, 'opens'], message }
    }
  }
}

function* faultyAlternatives({ rulings, steps }: Ruleset): Generator<Fault> {
  for (const [r, { instead, houseRule }] of rulings.entries()) {
    if (instead.length > 0 && !houseRule)
      yield { path: ['rulings', r], message: 'Say in "houseRule" what "instead" does' }
    for (const [n, { step: id, key, ruled, house }] of instead.entries()) {
      const path = ['rulings', r, 'instead', n]
      const step = steps.find((each) => each.id === id)
      const unfit = [ruled, house].find((v) => !stepSchema.safeParse({ ...step, [key]: v }).success)
      if (!step) yield { path, message: `No step has the id "${id}"` }
      else if (unfit !== undefined)
        yield { path, message: `The step "${id}" cannot have "${key}: ${unfit}"` }
    }
  }
}

export function unplayable(rules: Ruleset): Fault[] {
  return [impossibleSteps, absurdCounts, endlessPicks, faultyAlternatives].flatMap((check) => [
    ...check(rules),
  ])
}
