// What a half-typed name on a sheet might be.
import { z } from 'zod'
import { alphabetically, matches } from '../../wording/matching.ts'
import type { Campaign } from '../campaign.ts'
import { searchText, shortText } from '../inputs.ts'
import { libraryOf } from '../library/lookup.ts'
import { plain } from '../names.ts'
import { figuresFor } from './outfit.ts'
import { whose } from './rows.ts'
import { isSameSpell, spellsOf } from './spellbook.ts'

export const halfTyped = z.object({ text: searchText })
export const spellSearch = whose.extend({ classId: shortText, text: searchText })

const MOST = 60

/** Sorts the names that begin with a text first. */
const byStart =
  (text: string) =>
  (a: { name: string }, b: { name: string }): number =>
    Number(plain(b.name).startsWith(plain(text))) - Number(plain(a.name).startsWith(plain(text)))

export interface SpellOffer {
  name: string
  tier: number
  /** It is on their class's list, at a tier that they can cast. */
  castable: boolean
}

/** Those that they can cast come first, and alone until something is typed. */
export function suggestSpells(
  campaign: Campaign,
  { characterId, classId, text }: z.output<typeof spellSearch>,
): SpellOffer[] {
  const { casters } = figuresFor(campaign, characterId)
  const { list = '', topTier = 0 } = casters.find((each) => each.classId === classId) ?? {}
  const known = spellsOf(campaign, characterId, casters)
  return libraryOf(campaign)('spells')
    .all.flatMap(({ name, aliases, tiers }) => {
      const tier = tiers[list] ?? Object.values(tiers)[0] ?? 1
      const castable = list in tiers && tier <= topTier
      const names = text.trim() ? [name, ...aliases] : castable ? [name] : []
      const fitting = names.find((each) => matches(text, each))
      return fitting ? { name: fitting, tier, castable } : []
    })
    .filter(({ name }) => !known.some((spell) => isSameSpell(spell, { classId, name })))
    .sort(
      (a, b) =>
        Number(b.castable) - Number(a.castable) ||
        byStart(text)(a, b) ||
        a.tier - b.tier ||
        alphabetically(a.name, b.name),
    )
    .slice(0, text.trim() ? MOST : undefined)
}

/** The names of gear and magic items. */
export function suggestGear(campaign: Campaign, { text }: z.output<typeof halfTyped>): string[] {
  if (!text.trim()) return []
  const library = libraryOf(campaign)
  return [...library('gear').all, ...library('magic').all]
    .filter(({ name, aliases }) => [name, ...aliases].some((each) => matches(text, each)))
    .sort(byStart(text))
    .slice(0, MOST)
    .map(({ name }) => name)
}
