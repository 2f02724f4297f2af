// A fight stands outside the campaign's undo, which its every blow would flood, and keeps its own.
import { Refusal } from '../../rules/refusal.ts'
import type { Campaign } from '../campaign.ts'
import { fromJson } from '../database/store.ts'
import type { Fight } from './fight.ts'

const MOVES_KEPT = 100

export function fightOf({ store }: Campaign, partId: number): Fight | null {
  return fromJson<Fight>(
    store.value<string>('SELECT fight FROM kept_fight WHERE part_id = ? ORDER BY id DESC', partId),
  )
}

export function movesOf({ store }: Campaign, partId: number): number[] {
  return store.column('SELECT id FROM kept_fight WHERE part_id = ? ORDER BY id DESC', partId)
}

export function forgetMoves(campaign: Campaign, partId: number, kept: number): void {
  for (const id of movesOf(campaign, partId).slice(kept)) campaign.store.remove('kept_fight', id)
}

/** Null calls the fight off. */
export function keepFight(campaign: Campaign, partId: number, fight: Fight | null): void {
  campaign.store.insert('kept_fight', { part_id: partId, fight })
  forgetMoves(campaign, partId, MOVES_KEPT)
}

export function takeBack(campaign: Campaign, { id }: { id: number }): { said: string } {
  const [last, earlier] = movesOf(campaign, id)
  if (!last || !earlier) throw new Refusal('invalid', 'This fight has no move to take back.')
  const said = fightOf(campaign, id)?.said ?? 'Called off the fight.'
  campaign.store.remove('kept_fight', last)
  return { said }
}
