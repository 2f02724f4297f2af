import { z } from 'zod'
import { signed } from '../../../wording/words.ts'
import { totalOf, type Dice } from '../../dice.ts'
import { abilityName } from '../../ruleset/lookup.ts'
import { dieSides, stepBase } from '../../ruleset/parts.ts'
import type { Interview } from '../interview.ts'
import { scoreOf } from '../sheet.ts'
import type { Level, StepKind } from '../step.ts'
import { raise, roomToRise } from '../raising.ts'

const gainRow = z.strictObject({
  from: z.int().describe('The lowest score, before the roll, that uses this row'),
  count: z.int().min(1).max(20),
  sides: dieSides,
  adds: z.int().min(0).optional().describe("What a good roll adds, in place of the dice's total"),
})

export const statGainsStep = stepBase
  .extend({
    kind: z.literal('stat-gains'),
    table: z.array(gainRow).min(1),
    classSafeBelow: z
      .int()
      .default(0)
      .describe('Below this score, a class ability cannot hit the wall'),
    wallRollAdds: z
      .boolean()
      .default(false)
      .describe('The roll that hits the wall still adds its total'),
    exception: z
      .enum(['never', 'once', 'every-level'])
      .default('never')
      .describe('One more roll, for a random ability, when all are walled'),
  })
  .describe('Roll a gain for every ability. When every die shows 1, it is walled for good')

type StatGainsStep = z.output<typeof statGainsStep>

/** The chance that every die shows 1. */
export function wallRisk({ count, sides }: Dice): number {
  return sides ** -count
}

function isWalled({ sheet }: Level, ability: string): boolean {
  return sheet.walls.some((wall) => wall.ability === ability)
}

function wall(level: Level, ability: string): void {
  if (!isWalled(level, ability)) level.sheet.walls.push({ level: level.number, ability })
}

/** Rolls one ability's gain. An exception's roll is on a wall already, so it risks nothing. */
function rollGain(
  step: StatGainsStep,
  level: Level,
  ask: Interview,
  ability: string,
  exception = false,
): boolean {
  const { rules, sheet, characterClass } = level
  const name = abilityName(rules, ability)
  const score = scoreOf(rules, sheet, ability)
  const row = step.table.toSorted((a, b) => b.from - a.from).find(({ from }) => from <= score)
  const room = roomToRise(level, ability)
  if (!row || room <= 0) return true

  const dice = { count: row.count, sides: row.sides }
  const safe =
    !exception && characterClass.abilities.includes(ability) && score < step.classSafeBelow
  const resultOf = (faces: number[]): { by: number; walled: boolean } => {
    const ones = !safe && faces.every((face) => face === 1)
    const adds = !ones || (step.wallRollAdds && !exception && row.adds === undefined)
    return { by: adds ? Math.min(row.adds ?? totalOf(faces), room) : 0, walled: ones && !exception }
  }
  const risk = `${Number((wallRisk(dice) * 100).toPrecision(2))}% risk of the wall`
  const ofClass = `Class ability: ${safe ? `safe below ${step.classSafeBelow}` : risk}`
  const hint = exception
    ? 'It stays walled'
    : characterClass.abilities.includes(ability)
      ? ofClass
      : risk
  const key = exception ? `exception.${ability}` : ability
  const faces = ask.roll({ key, prompt: `${name} ${score}`, dice, hint }, (rolled) => {
    const { by, walled } = resultOf(rolled)
    const gain = by > 0 ? `${signed(by)} → ${score + by}` : `Stays at ${score}`
    return { text: walled ? `${gain}, walled` : gain, grim: walled }
  })
  if (!faces) return false

  const { by, walled } = resultOf(faces)
  raise(level, ask, ability, by)
  if (walled) ask.gain(`${name} hit the wall at ${score + by}`)
  if (walled || by === room) wall(level, ability)
  return true
}

function offerException(step: StatGainsStep, level: Level, ask: Interview): void {
  const { rules, sheet, number } = level
  const { list } = rules.abilities
  if (step.exception === 'never' || (step.exception === 'once' && sheet.exceptions.length > 0))
    return
  const picked = (faces: number[]): (typeof list)[number] | undefined => list[totalOf(faces) - 1]
  const faces = ask.roll(
    {
      key: 'exception',
      prompt: 'The exception',
      hint: 'All are walled: this picks one for a further roll',
      dice: { count: 1, sides: list.length },
    },
    (rolled) => ({ text: picked(rolled)?.name ?? '', grim: false }),
  )
  const ability = faces && picked(faces)
  if (ability && rollGain(step, level, ask, ability.id, true))
    sheet.exceptions.push({ level: number })
}

export const statGains: StepKind<StatGainsStep> = {
  take(step, level, ask) {
    if (level.opening) return
    const { list } = level.rules.abilities
    const walled = list.filter(({ id }) => isWalled(level, id))
    if (walled.length > 0)
      ask.note(`Walled, with no roll: ${walled.map(({ name }) => name).join(', ')}.`)
    for (const { id } of list) if (!isWalled(level, id)) rollGain(step, level, ask, id)
    if (list.every(({ id }) => isWalled(level, id))) offerException(step, level, ask)
  },
  open(step, level, ask) {
    const { list } = level.rules.abilities
    // Walls that a character joined with are dated level 1, so that no drain removes them.
    const joining = { ...level, number: 1 }
    for (const { id } of list) if (roomToRise(level, id) <= 0) wall(joining, id)
    if (level.number === 1) return
    const wares = list.map(({ id, name }) => ({ id, label: name, cost: 0, held: 0, most: 1 }))
    const ticked = ask.purchase({
      key: 'walls',
      prompt: 'Abilities already walled',
      wares,
      budget: null,
    })
    for (const [{ id }] of ticked) wall(joining, id)
    if (step.exception !== 'once' || !list.every(({ id }) => isWalled(level, id))) return
    const choices = [
      { id: 'waiting', label: 'Not yet' },
      { id: 'had', label: 'Already had' },
    ]
    const had = ask.choose({ key: 'exception', prompt: 'The exception', choices, usual: 'waiting' })
    if (had === 'had') level.sheet.exceptions.push({ level: 1 })
  },
}
