// What can be played, but is surely not what its author meant. A new file is refused for these. Rules
// that a campaign already holds are not, or it would no longer open.
import type { Step } from '../advancement/steps/kinds.ts'
import type { Fault } from './check.ts'
import { optionName, optionsOf } from './lookup.ts'
import type { Ruleset } from './schema.ts'

function rollsClassDie(step: Step, classId: string): boolean {
  const rolls = step.kind === 'reroll-hit-points' || (step.kind === 'hit-points' && !step.die)
  return rolls && (step.when.classes?.includes(classId) ?? true)
}

function* missingDice({ classes, steps }: Ruleset): Generator<Fault> {
  for (const [c, { id, name, hitDie, archived }] of classes.entries()) {
    const step = steps.find((each) => rollsClassDie(each, id))
    if (hitDie || archived || !step) continue
    const remedy = `Give it a "hitDie", or leave it out of that step's "when.classes"`
    const message = `${name} has no hit die for the step "${step.id}" to roll. ${remedy}`
    yield { path: ['classes', c], message }
  }
}

/** The options that cannot be taken in any order. */
function outOfReach(rules: Ruleset): Map<string, string[]> {
  const options = optionsOf(rules)
  const waiting = new Map(options.map(({ id, requires }) => [id, requires]))
  for (let had = 0; had !== waiting.size;) {
    had = waiting.size
    for (const { id, requires } of options)
      if (!requires.some((other) => waiting.has(other))) waiting.delete(id)
  }
  return waiting
}

function* circularRequirements(rules: Ruleset): Generator<Fault> {
  const stuck = outOfReach(rules)
  const leadsTo = (from: string, goal: string): boolean => {
    const reached = new Set([from])
    for (const id of reached) for (const next of stuck.get(id) ?? []) reached.add(next)
    return reached.has(goal)
  }
  for (const [l, list] of rules.lists.entries()) {
    for (const [o, { id, name, requires }] of list.options.entries()) {
      const through = stuck.has(id) && requires.find((other) => leadsTo(other, id))
      if (!through) continue
      const by = through === id ? '' : `, by way of ${optionName(rules, through)}`
      const message = `${name} requires itself${by}, so it could never be taken. Remove the requirement`
      yield { path: ['lists', l, 'options', o, 'requires'], message }
    }
  }
}

export function mistakesIn(rules: Ruleset): Fault[] {
  return [...missingDice(rules), ...circularRequirements(rules)]
}
