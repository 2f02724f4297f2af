// The spells on a sheet: those that were written there, and those that a job has taught.
import type { Caster } from '../../rules/figures/casting.ts'
import { alphabetically } from '../../wording/matching.ts'
import type { Campaign } from '../campaign.ts'
import { libraryOf } from '../library/lookup.ts'
import { plain } from '../names.ts'
import { eventsOfKind } from '../records/events.ts'

export interface KnownSpell {
  /** Empty for a spell that comes from no class. */
  classId: string
  name: string
  tier: number
  /** Above 1 only where each slot holds one spell. There, `used` of them have been cast. */
  prepared: number
  used: number
  /** The title of the job that taught it, which alone can take it out again. */
  taughtBy: string | null
}

type Named = Pick<KnownSpell, 'classId' | 'name'>
type SpellRow = Omit<KnownSpell, 'taughtBy'> & { id: number; known: number }

export const isSameSpell = (one: Named, other: Named): boolean =>
  one.classId === other.classId && plain(one.name) === plain(other.name)

/** As the library spells it. A reversed spell keeps its own name, though it shares an entry. */
export function spellName(campaign: Campaign, typed: string): string {
  const entry = libraryOf(campaign)('spells').named(typed)
  const names = entry ? [entry.name, ...entry.aliases] : []
  return names.find((name) => plain(name) === plain(typed)) ?? entry?.name ?? typed
}

export function spellRows({ store }: Campaign, characterId: number): SpellRow[] {
  return store.all(
    `SELECT id, class_id AS classId, name, tier, known, prepared, used
     FROM character_spell WHERE character_id = ? ORDER BY id`,
    characterId,
  )
}

/** By today's rules, so that a campaign which takes them up later gets the spells of its past jobs. */
function taughtSpells(campaign: Campaign, characterId: number, casters: Caster[]): KnownSpell[] {
  const teaching = campaign.rules.downtime.jobs.filter(({ teaches }) => teaches)
  if (teaching.length === 0) return []
  const { classId = '' } = casters.find(({ knows }) => knows === 'book') ?? casters[0] ?? {}
  return eventsOfKind(campaign, 'job-end', 'character_id = ?', characterId).flatMap(
    ({ detail: { plan, outcome, title } }) => {
      if (outcome !== 'done' || plan.kind !== 'ruled' || !plan.subject) return []
      if (!teaching.some(({ id }) => id === plan.jobId)) return []
      const name = spellName(campaign, plan.subject)
      return { classId, name, tier: plan.rank, prepared: 0, used: 0, taughtBy: title }
    },
  )
}

/** By tier, then by name. */
export function spellsOf(campaign: Campaign, characterId: number, casters: Caster[]): KnownSpell[] {
  const taught = taughtSpells(campaign, characterId, casters)
  const written = spellRows(campaign, characterId).flatMap((row) => {
    const { classId, name, tier, prepared, used } = row
    const job = taught.find((spell) => isSameSpell(spell, row))
    if (job) return { ...job, prepared, used }
    return row.known ? { classId, name, tier, prepared, used, taughtBy: null } : []
  })
  return [...written, ...taught]
    .filter((spell, at, all) => all.findIndex((other) => isSameSpell(spell, other)) === at)
    .sort((a, b) => a.tier - b.tier || alphabetically(a.name, b.name))
}
