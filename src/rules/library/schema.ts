// A library holds a game's names and numbers. The same shapes hold the GM's own entries.
import { z } from 'zod'
import { exact } from '../exact.ts'
import { effects } from '../figures/effects.ts'
import { id, name } from '../ruleset/parts.ts'

const short = z.string().trim().max(200)
const bonus = z.int().min(-1000).max(1000)

const entry = z.strictObject({
  name,
  aliases: z.array(name).max(20).default([]).describe('Other names that it is typed by'),
  tags: z.array(name).max(40).default([]).describe('What it is filtered by, such as "undead"'),
  facts: z.record(name, short).default({}).describe('Any other figures, by label'),
})

const attack = z.strictObject({
  name,
  count: z.int().min(1).max(100).default(1),
  bonus: bonus.optional().describe('To hit'),
  damage: short.optional().describe('Dice, such as 2d6+3'),
  effect: short.optional().describe('A few words, such as "poison"'),
  or: z.boolean().default(false).describe('Made in place of the one before'),
})

const monster = entry.extend({
  rating: short.describe('As on a line of foes: "3+1* HD", "CR 1/4" or "50 XP"'),
  ac: short.default(''),
  hp: short.default('').describe('A number, dice, or both: "7 (2d6)"'),
  attacks: z.array(attack).max(40).default([]),
  movement: short.default(''),
  saves: short.default(''),
  morale: z.int().min(0).max(100).optional(),
  appearing: short.default(''),
  treasure: short.default(''),
  traits: z.array(name).max(60).default([]).describe('The names of its special abilities'),
})

const gear = entry.extend({
  kind: z.enum(['weapon', 'armour', 'shield', 'gear']).default('gear'),
  price: short.default('').describe('Of a bundle, such as "10 gp"'),
  bundle: z.int().min(1).max(10_000).default(1).describe('How many are sold together'),
  load: exact.optional().describe("Of a bundle, in the game's unit"),
  damage: short.optional().describe('Anything that has it can be attacked with'),
  twoHanded: short.optional().describe('Its damage in both hands, if that is a choice'),
  melee: z.boolean().default(true),
  range: short.optional().describe('Set if it is shot or thrown'),
  finesse: z.boolean().default(false).describe('It may use the ability for missiles in melee'),
  ac: bonus.optional().describe("Armour's ascending AC, or what a shield adds"),
  mostBonus: bonus.optional().describe('The most that an ability adds to this armour. 0 is none'),
  strength: bonus.optional().describe('Below this, its wearer is slowed'),
  effects: effects.optional().describe('While it is worn'),
})

const spell = entry.extend({
  tiers: z.record(id, z.int().min(0).max(20)).describe('Its tier on each list that has it'),
  range: short.default(''),
  duration: short.default(''),
  dice: short.default(''),
})

const magicItem = entry.extend({
  base: name.optional().describe('The gear that it is used as'),
  bonus: bonus.default(0).describe('Of a weapon, armour or a shield'),
  load: exact.optional(),
  effects: effects.optional().describe('While it is worn'),
})

export const ENTRY_SCHEMAS = { monsters: monster, gear, spells: spell, magic: magicItem }

export const ENTRY_KINDS = ['monsters', 'gear', 'spells', 'magic'] as const

/** What the GM writes on a monster of their own. */
export const monsterNotes = z.string().max(200_000, 'Notes hold at most 200,000 characters')

export type EntryKind = keyof typeof ENTRY_SCHEMAS
export type Entry<Kind extends EntryKind = EntryKind> = z.output<(typeof ENTRY_SCHEMAS)[Kind]>
export type Gear = Entry<'gear'>
