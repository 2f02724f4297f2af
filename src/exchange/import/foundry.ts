import { z } from 'zod'
import type { Goods } from '../../campaign/imports/entries.ts'
import { plain } from '../../campaign/names.ts'
import { label } from '../../campaign/inputs.ts'
import { opening, openSheet } from '../../rules/advancement/opening.ts'
import { startingXp } from '../../rules/advancement/progress.ts'
import { exact, sumOf } from '../../rules/exact.ts'
import { coinage, type Money } from '../../rules/money.ts'
import { refuse } from '../../rules/refusal.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import { figure, listed } from '../../wording/words.ts'
import { toCharacterRecord } from './character.ts'
import { classCalled } from './classes.ts'
import { attempt, type Part, type ParsedRecord } from './plan.ts'
import type { ImportContext } from './planning.ts'

const count = z.coerce.number().min(0).max(1e9).catch(0)
const advancement = z.object({
  type: z.string(),
  value: z.record(z.string(), z.unknown()).catch({}),
})

const item = z.object({
  _id: z.string().optional(),
  name: label,
  type: z.string(),
  system: z
    .object({
      levels: count,
      quantity: count,
      hitDice: z.string().optional(),
      hd: z.object({ denomination: z.string() }).optional().catch(undefined),
      advancement: z.union([z.array(advancement), z.record(z.string(), advancement)]).catch([]),
      price: z.object({ value: count, denomination: z.string() }).optional().catch(undefined),
      properties: z.array(z.string()).catch([]),
    })
    .prefault({} as never),
})

const actor = z.object({
  name: label,
  items: z.array(item),
  system: z.object({
    abilities: z.record(z.string(), z.object({ value: z.int() })),
    attributes: z.object({
      hp: z.object({ max: count, bonuses: z.object({ level: count, overall: count }).optional() }),
    }),
    details: z.object({
      originalClass: z.string().nullish(),
      xp: z.object({ value: count }).optional(),
    }),
    currency: z.record(z.string(), count).default({}),
  }),
})
type Actor = z.output<typeof actor>
type Item = Actor['items'][number]

const GEAR = ['weapon', 'equipment', 'consumable', 'tool', 'loot', 'container', 'backpack']
const modifier = (score: number): number => Math.floor((score - 10) / 2)

export function isActor(json: unknown): boolean {
  return z
    .object({ type: z.string(), system: z.object({}), items: z.array(z.unknown()) })
    .safeParse(json).success
}

/** The file gives a maximum only where it was overridden. Otherwise it has each level's roll. */
function hitPointsOf({ system }: Actor, classes: Item[]): number | null {
  const { max, bonuses } = system.attributes.hp
  if (max) return max
  const perLevel = modifier(system.abilities.con?.value ?? 10)
  const gains = classes.flatMap(({ system: { advancement, hd, hitDice, levels } }) => {
    const sides = Number((hd?.denomination ?? hitDice)?.slice(1))
    const rolls = Object.values(advancement).find(({ type }) => type === 'HitPoints')?.value ?? {}
    return Array.from({ length: Math.min(levels, 200) }, (_, n) => {
      const roll = rolls[n + 1]
      const gain = roll === 'max' ? sides : roll === 'avg' ? sides / 2 + 1 : Number(roll)
      return Math.max(1, gain + perLevel) + (bonuses?.level ?? 0)
    })
  })
  return sumOf(gains, (gain) => gain) + (bonuses?.overall ?? 0) || null
}

function moneyOf(rules: Ruleset, amounts: Record<string, number>): Money {
  const held = coinage(rules).flatMap(({ id }) =>
    amounts[id] ? [[id, exact.catch('0').parse(amounts[id])]] : [],
  )
  return Object.fromEntries(held) as Money
}

function goodsOf(rules: Ruleset, { name, system: { quantity, price, properties } }: Item): Goods {
  const each = price?.value ? moneyOf(rules, { [price.denomination]: price.value }) : null
  return {
    kind: 'item',
    name,
    quantity: Math.ceil(quantity),
    price: each,
    magic: properties.includes('mgc'),
  }
}

/** Answers each open pick with a feature that the character has, and removes it from `features`. */
function picksFrom(
  rules: Ruleset,
  classes: { id: string; levels: number }[],
  features: string[],
): Record<string, string> {
  const answers: Record<string, string> = {}
  const trial = opening.safeParse({ classes })
  for (const question of trial.success
    ? openSheet(rules, trial.data).pages.flatMap((page) => page.questions)
    : []) {
    if (question.kind !== 'choice') continue
    for (const choice of question.choices.filter(({ illegal }) => !illegal)) {
      const at = features.findIndex((name) => plain(name) === plain(choice.label))
      if (at < 0) continue
      answers[question.key] = choice.id
      features.splice(at, 1)
      break
    }
  }
  return answers
}

function readActor(context: ImportContext, json: unknown, cautions: string[]): ParsedRecord {
  const { rules } = context
  const parsed = actor.safeParse(json)
  if (!parsed.success) {
    refuse(
      `It lacks a usable ${parsed.error.issues[0]?.path.join('.')}, so is not a character that can be read.`,
    )
  }
  const { name, items, system } = parsed.data
  const first = (one: Item): number => Number(one._id === system.details.originalClass)
  const taken = items.filter(({ type }) => type === 'class').sort((a, b) => first(b) - first(a))
  if (taken.length === 0)
    refuse('It has no class. Only player characters can be read from Foundry.')
  const classes = taken.map((one) => ({
    id: classCalled(context, one.name, cautions),
    levels: one.system.levels,
  }))

  const asModifiers = rules.abilities.keptAs === 'modifiers'
  const abilities = rules.abilities.list.flatMap(({ id }) => {
    const score = system.abilities[id]?.value
    if (score === undefined) return []
    const value = asModifiers ? modifier(score) : score
    const kept = Math.min(Math.max(value, rules.abilities.min), rules.abilities.max)
    if (kept !== value)
      cautions.push(`${id.toUpperCase()} ${score} is past this game's limit, and becomes ${kept}.`)
    return [[id, kept] as const]
  })
  if (asModifiers && abilities.length > 0)
    cautions.push('Ability scores are turned into modifiers.')

  const xp = system.details.xp?.value ?? 0
  const least = startingXp(
    rules,
    classes[0]?.id,
    sumOf(classes, ({ levels }) => levels),
  )
  if (xp < least)
    cautions.push(`${figure(xp)} XP is raised to ${figure(least)}, where their level starts.`)

  const isGear = (one: Item): boolean => GEAR.includes(one.type) && one.system.quantity > 0
  const features = items
    .filter((one) => one.type !== 'class' && !isGear(one))
    .map((one) => one.name)
  const answers = picksFrom(rules, classes, features)
  if (features.length > 0)
    cautions.push(`These match no pick on the sheet, and are left out: ${listed(features)}.`)

  return toCharacterRecord(rules, {
    name,
    player: '',
    role: 'pc',
    employer: '',
    status: 'active',
    coins: moneyOf(rules, system.currency),
    gear: items.filter(isGear).map((one) => goodsOf(rules, one)),
    opening: {
      classes,
      abilities: Object.fromEntries(abilities),
      xp: Math.max(xp, least),
      hp: hitPointsOf(parsed.data, taken),
      decisions: { answers },
    },
  })
}

/** Characters exported from Foundry VTT. */
export function readActors(context: ImportContext, name: string, actors: unknown[]): Part {
  const lines = actors.map((json, n) => {
    const called = z.object({ name: z.string() }).safeParse(json).data?.name ?? ''
    return attempt(`character ${n + 1}`, called, (cautions) => readActor(context, json, cautions))
  })
  const explanation =
    'Classes, XP, hit points, abilities, coin and gear are read. Skills, spell slots, effects and biographies are not.'
  return { name, kind: 'roster', readings: [explanation], lines }
}
