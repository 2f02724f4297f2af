import { z } from 'zod'
import { Refusal } from '../../rules/refusal.ts'
import { alphabetically } from '../../wording/matching.ts'
import type { Campaign } from '../campaign.ts'
import { found, label, rowId } from '../inputs.ts'

export interface Player {
  id: number
  name: string
}

export const playerRenaming = z.object({ id: rowId, name: label })

export function listPlayers({ store }: Campaign): Player[] {
  return store
    .all<Player>('SELECT id, name FROM player')
    .sort((a, b) => alphabetically(a.name, b.name))
}

function playerCalled(campaign: Campaign, name: string): Player | undefined {
  return listPlayers(campaign).find((player) => player.name.toLowerCase() === name.toLowerCase())
}

function playerName({ store }: Campaign, id: number): string {
  return found(store.value<string>('SELECT name FROM player WHERE id = ?', id), 'player')
}

/** Typing a name is enough to seat a new player. An empty name is nobody. */
export function seatPlayer(campaign: Campaign, name: string): number | null {
  if (name === '') return null
  return playerCalled(campaign, name)?.id ?? campaign.store.insert('player', { name })
}

function refuseNamesake(campaign: Campaign, name: string, id?: number): void {
  const namesake = playerCalled(campaign, name)
  if (namesake && namesake.id !== id) {
    throw new Refusal(
      'invalid',
      `There is already a player called ${namesake.name}. Add an initial.`,
      'name',
    )
  }
}

export function addPlayer(campaign: Campaign, { name }: { name: string }): { id: number } {
  refuseNamesake(campaign, name)
  campaign.describe(`Added the player ${name}`)
  return { id: campaign.store.insert('player', { name }) }
}

export function renamePlayer(campaign: Campaign, { id, name }: Player): void {
  refuseNamesake(campaign, name, id)
  campaign.describe(`Renamed the player ${playerName(campaign, id)} to ${name}`)
  campaign.store.update('player', id, { name })
}

export function removePlayer(campaign: Campaign, { id }: { id: number }): void {
  campaign.describe(`Removed the player ${playerName(campaign, id)}`)
  campaign.store.remove('player', id)
}
