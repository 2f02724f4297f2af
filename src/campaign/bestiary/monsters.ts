import { z } from 'zod'
import { foesXp } from '../../rules/awards/worth.ts'
import { monsterNotes as notes } from '../../rules/library/schema.ts'
import { ratingText, readRating } from '../../rules/lines/foes/ratings.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import { counted } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { found, paging, rowId, shortText } from '../inputs.ts'
import { openName } from '../records/secret-names.ts'
import { begins, keyOf, wordsOf } from '../../wording/names.ts'

export const newMonster = z.object({
  name: openName,
  rating: shortText.default(''),
  /** A number, or dice to roll for each: "7", "2d6", "7 (2d6)". */
  hp: shortText.default(''),
  ac: shortText.default(''),
  notes: notes.default(''),
})
export const newMonsters = z.object({ monsters: z.array(newMonster).max(50_000) })
export const monsterEdit = z
  .object({ name: openName, rating: shortText, hp: shortText, ac: shortText, notes })
  .partial()
  .extend({ id: rowId })
export const monsterPage = z.object({
  find: z.string().max(200).default(''),
  ...paging(50_000),
})

export type Monster = z.output<typeof newMonster> & { id: number }

export interface MonsterView extends Monster {
  /** The rating as it is understood, or else why it is not. */
  reading: string | null
  doubt: string | null
  /** For one. */
  xp: number | null
}

function monstersWhere(
  { store }: Campaign,
  condition: string,
  ...parameters: unknown[]
): Monster[] {
  return store.all(
    `SELECT id, name, rating, hp, ac, notes FROM monster WHERE ${condition}`,
    ...parameters,
  )
}

export function allMonsters(campaign: Campaign): Monster[] {
  return monstersWhere(campaign, '1 ORDER BY id')
}

export function monsterIfAny(campaign: Campaign, id: number | null): Monster | undefined {
  return monstersWhere(campaign, 'id = ?', id)[0]
}

function monsterOf(campaign: Campaign, id: number): Monster {
  return found(monsterIfAny(campaign, id), 'monster')
}

function withReading(rules: Ruleset, monster: Monster): MonsterView {
  const reading = readRating(rules, monster.rating)
  if (!reading.sure)
    return { ...monster, reading: null, doubt: monster.rating ? reading.question : null, xp: null }
  const xp = foesXp(rules, { name: monster.name, count: 1, rating: reading.meaning })
  return { ...monster, reading: ratingText(reading.meaning), doubt: null, xp }
}

export function viewMonster(campaign: Campaign, { id }: { id: number }): MonsterView {
  return withReading(campaign.rules, monsterOf(campaign, id))
}

/** In order of name, those with a word that begins with each word typed. */
function monstersLike({ store }: Campaign, typed: string): { id: number }[] {
  const fits = begins(typed)
  return store
    .all<{ id: number; words: string }>(
      'SELECT id, words FROM monster ORDER BY name COLLATE NOCASE',
    )
    .filter(({ words }) => fits(words))
}

export function listMonsters(
  campaign: Campaign,
  { find, offset, limit }: z.output<typeof monsterPage>,
): { count: number; monsters: MonsterView[] } {
  const { rules } = campaign
  const all = monstersLike(campaign, find)
  const page = all.slice(offset, offset + limit)
  return {
    count: all.length,
    monsters: page.map(({ id }) => withReading(rules, monsterOf(campaign, id))),
  }
}

export function addMonsters(
  campaign: Campaign,
  { monsters }: z.output<typeof newMonsters>,
): { ids: number[] } {
  campaign.describe(`Added ${counted(monsters.length, 'monster')} to the bestiary`)
  return { ids: monsters.map((monster) => insert(campaign, monster)) }
}

export function addMonster(
  campaign: Campaign,
  monster: z.output<typeof newMonster>,
): { id: number } {
  campaign.describe(`Added ${monster.name} to the bestiary`)
  return { id: insert(campaign, monster) }
}

function insert({ store }: Campaign, monster: z.output<typeof newMonster>): number {
  return store.insert('monster', { ...monster, words: keyOf(wordsOf(monster.name)) })
}

export function editMonster(
  campaign: Campaign,
  { id, ...edit }: z.output<typeof monsterEdit>,
): void {
  const { name } = monsterOf(campaign, id)
  campaign.store.update('monster', id, { ...edit, words: keyOf(wordsOf(edit.name ?? name)) })
  const coalesceKey = edit.notes === undefined ? undefined : `monster ${id}`
  campaign.describe(`Changed ${name} in the bestiary`, coalesceKey)
}

export function removeMonster(campaign: Campaign, { id }: { id: number }): void {
  campaign.describe(`Removed ${monsterOf(campaign, id).name} from the bestiary`)
  campaign.store.remove('monster', id)
}
