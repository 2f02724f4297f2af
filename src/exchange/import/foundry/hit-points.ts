// The file gives a maximum only where it was overridden. Otherwise Foundry works it out, as here.
import { sumOf } from '../../../rules/exact.ts'
import { modifier, type Actor, type Effect, type Item } from './actor.ts'

/** By Foundry's numbers for them: multiply, add, downgrade, upgrade and override. */
const MODES: Record<number, ((was: number, value: number) => number) | undefined> = {
  1: (was, value) => was * value,
  2: (was, value) => was + value,
  3: Math.min,
  4: Math.max,
  5: (_, value) => value,
}

function isInUse({ system: { equipped, attunement, attuned } }: Item): boolean {
  return equipped && (attuned || (attunement !== 'required' && attunement !== 1))
}

/** Those of their features and gear, and their own that do not wear off. */
function lastingEffects({ effects, items }: Actor): Effect[] {
  const transferred = (item: Item): Effect[] => item.effects.filter(({ transfer }) => transfer)
  // Older versions copied an item's effects to the actor.
  const isCopy = ({ origin }: Effect): boolean =>
    items.some((item) => origin.endsWith(`.${item._id}`) && transferred(item).length > 0)
  return [...effects.filter((one) => !isCopy(one)), ...items.filter(isInUse).flatMap(transferred)]
    .filter(({ disabled }) => !disabled)
    .filter(({ duration = {} }) => !Object.values(duration).some(Boolean))
}

function levelsByReference(classes: Item[]): Map<string, number> {
  return new Map([
    ['@details.level', sumOf(classes, ({ system }) => system.levels)],
    ...classes.map(
      ({ name, system }) =>
        [`@classes.${system.identifier || name.toLowerCase()}.levels`, system.levels] as const,
    ),
  ])
}

/** A sum of products of numbers and levels. Any other formula gives NaN. */
function evaluate(formula: string, levels: Map<string, number>): number {
  const factorOf = (text: string): number => levels.get(text.trim()) ?? Number(text)
  return sumOf(formula.split('+'), (term) =>
    term.split('*').reduce((product, factor) => product * factorOf(factor), 1),
  )
}

function rollsOf({ system: { advancement, hd, hitDice, levels } }: Item): number[] {
  const sides = Number((hd?.denomination ?? hitDice)?.slice(1))
  const rolls = Object.values(advancement).find(({ type }) => type === 'HitPoints')?.value ?? {}
  return Array.from({ length: Math.min(levels, 200) }, (_, n) => {
    const roll = rolls[n + 1]
    return roll === 'max' ? sides : roll === 'avg' ? sides / 2 + 1 : Number(roll)
  })
}

function maximumOf(actor: Actor, classes: Item[], cautions: string[]): number {
  const { abilities, attributes } = actor.system
  const levels = levelsByReference(classes)
  const changes = lastingEffects(actor)
    .flatMap(({ name, changes }) => changes.map((change) => ({ ...change, name })))
    .sort((a, b) => a.mode - b.mode)

  function figureAt(path: string, own: string | number = 0): number {
    const first = { name: 'A bonus', mode: 5, value: String(own) }
    let figure = 0
    for (const change of [first, ...changes.filter(({ key }) => key === `system.${path}`)]) {
      const changed = MODES[change.mode]?.(figure, evaluate(change.value, levels)) ?? NaN
      if (Number.isFinite(changed)) figure = Math.floor(changed)
      else cautions.push(`${change.name} ("${change.value}") is left out of their hit points.`)
    }
    return figure
  }

  if (attributes.hp.max) return figureAt('attributes.hp.max', attributes.hp.max)
  const fromCon = modifier(figureAt('abilities.con.value', abilities.con?.value ?? 10))
  const perLevel = figureAt('attributes.hp.bonuses.level', attributes.hp.bonuses?.level)
  const overall = figureAt('attributes.hp.bonuses.overall', attributes.hp.bonuses?.overall)
  return sumOf(classes.flatMap(rollsOf), (roll) => Math.max(1, roll + fromCon) + perLevel) + overall
}

/** Null if the file does not say. */
export function hitPointsOf(actor: Actor, classes: Item[], cautions: string[]): number | null {
  const maximum = maximumOf(actor, classes, cautions) || null
  const { value, tempmax } = actor.system.attributes.hp
  const current = Math.floor(value - tempmax)
  if (maximum === null || current <= maximum) return maximum
  cautions.push(
    `They have ${current} hit points, which is taken as their most. Their levels and effects account for only ${maximum}.`,
  )
  return current
}
