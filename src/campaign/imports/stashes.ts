import type { Campaign } from '../campaign.ts'
import { answeringAmong, plain, whoAmong } from '../names.ts'
import { holders, type Account } from '../records/accounts.ts'
import type { Candidate } from './entries.ts'

/** A stash that bears a character's name, as loot imported before its holder does. */
export interface StrayStash {
  id: number
  name: string
  character: string
  /** Null until they have been added. */
  purseId: number | null
}

/** Makes a finder of the holder that a sheet means. A character comes before a stash of their name. */
export function holderAmong<Holder extends Pick<Account, 'kind' | 'name'>>(
  all: Holder[],
): (written: string) => Holder | undefined {
  const names = new Set(all.flatMap(({ kind, name }) => (kind === 'purse' ? plain(name) : [])))
  return whoAmong(all.filter(({ kind, name }) => kind !== 'stash' || !names.has(plain(name))))
}

/** The stashes that are named for one, and only one, of the characters in an import. */
export function strayStashes(campaign: Campaign, candidates: Candidate[]): StrayStash[] {
  const characters = candidates.flatMap(({ fate, entry }) =>
    entry?.kind === 'character' && (fate === 'new' || fate === 'known') ? entry : [],
  )
  const { stash = [], purse = [] } = Object.groupBy(holders(campaign), ({ kind }) => kind)
  const [answering, pursesOf] = [answeringAmong(characters), answeringAmong(purse)]
  return stash.flatMap(({ id, name }) => {
    const { wholly, partly } = answering(name)
    const [owner, another] = [...wholly, ...partly].find((some) => some.length > 0) ?? []
    if (!owner || another) return []
    const purseId = pursesOf(owner.name).wholly.flat()[0]?.id ?? null
    return { id, name, character: owner.name, purseId }
  })
}
