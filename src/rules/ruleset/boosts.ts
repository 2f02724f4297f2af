// A starting boost is a step that raises a set ability, at level 1, for some classes.
import { raiseAbilityStep } from '../advancement/steps/raise-ability.ts'
import type { Step } from '../advancement/steps/kinds.ts'
import { same } from './merge.ts'
import { idFor } from './naming.ts'
import type { Ruleset } from './schema.ts'

type Boost = Step & { kind: 'raise-ability'; ability: string; when: { classes: string[] } }

function isBoost(step: Step): step is Boost {
  const { levels, classes } = step.when
  return step.kind === 'raise-ability' && !!step.ability && !!classes && same(levels, [1])
}

/** Puts a class's boost on another ability, or on none. Classes that shared its step keep theirs. */
export function setBoost(rules: Ruleset, classId: string, ability: string | null): void {
  const { steps } = rules
  const boosts = steps.filter(isBoost)
  const own = boosts.find(({ when }) => when.classes.includes(classId))
  if ((own?.ability ?? null) === ability) return
  const others = own?.when.classes.filter((id) => id !== classId) ?? []
  if (own && ability && others.length === 0) return void (own.ability = ability)

  const model = own ?? boosts.at(-1)
  if (ability) {
    const step = raiseAbilityStep.parse({
      ...(model ?? { kind: 'raise-ability', title: 'Starting boost' }),
      id: idFor(`${classId} boost`, 'step', steps),
      when: { levels: [1], classes: [classId] },
      ability,
    })
    steps.splice(model ? steps.indexOf(model) + 1 : 0, 0, step)
  }
  if (own && others.length > 0) own.when.classes = others
  else if (own) steps.splice(steps.indexOf(own), 1)
}
