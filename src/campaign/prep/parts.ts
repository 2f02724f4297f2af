import { z } from 'zod'
import type { Campaign } from '../campaign.ts'
import { found, rowId } from '../inputs.ts'
import { nextSession } from './next-session.ts'

const kind = z.enum(['scene', 'encounter', 'parcel'])
const title = z.string().trim().max(200, 'Keep the title to 200 characters')
const body = z.string().max(1_000_000, 'A scene holds at most a million characters')

export const newPart = z.object({ kind, title: title.default(''), body: body.default('') })
export const partEdit = z.object({ id: rowId, title: title.optional(), body: body.optional() })
export const partMove = z.object({ id: rowId, way: z.enum(['up', 'down']) })

/** A scene is prose. A parcel adds lines of treasure, and an encounter adds foes too. */
export interface Part extends z.output<typeof newPart> {
  id: number
  position: number
  plannedFor: number
  /** The session that used it. */
  sessionId: number | null
}

export function partsWhere(
  { store }: Campaign,
  condition: string,
  ...parameters: unknown[]
): Part[] {
  return store.all(
    `SELECT id, kind, title, body, position, planned_for AS plannedFor, session_id AS sessionId
     FROM plan_part WHERE ${condition} ORDER BY position`,
    ...parameters,
  )
}

/** Used or not. */
export function allParts(campaign: Campaign): Part[] {
  return partsWhere(campaign, '1')
}

export function partOf(campaign: Campaign, id: number): Part {
  return found(partsWhere(campaign, 'id = ?', id)[0], 'scene, encounter or parcel')
}

/** "“The ford”", or "an encounter". */
export function partName({ kind, title }: Pick<Part, 'kind' | 'title'>): string {
  return title ? `“${title}”` : `${kind === 'encounter' ? 'an' : 'a'} ${kind}`
}

export function addPart(campaign: Campaign, part: z.output<typeof newPart>): { id: number } {
  const { store } = campaign
  const position = (store.value('SELECT max(position) FROM plan_part') ?? 0) + 1
  const { number } = nextSession(campaign)
  campaign.describe(`Planned ${partName(part)}`)
  return { id: store.insert('plan_part', { ...part, position, planned_for: number }) }
}

export function editPart(campaign: Campaign, { id, ...edit }: z.output<typeof partEdit>): void {
  campaign.store.update('plan_part', id, edit)
  const name = partName(partOf(campaign, id))
  campaign.describe(`Wrote ${name} in the plan`, `plan part ${id}`)
}

export function movePart(campaign: Campaign, { id, way }: z.output<typeof partMove>): void {
  const part = partOf(campaign, id)
  const parts = partsWhere(campaign, 'session_id IS ?', part.sessionId)
  const other = parts[parts.findIndex((each) => each.id === id) + (way === 'up' ? -1 : 1)]
  if (!other) return
  campaign.store.update('plan_part', id, { position: other.position })
  campaign.store.update('plan_part', other.id, { position: part.position })
  campaign.describe(`Moved ${partName(part)} in the plan`, `plan order ${id}`)
}

export function removePart(campaign: Campaign, { id }: { id: number }): void {
  campaign.describe(`Removed ${partName(partOf(campaign, id))} from the plan`)
  campaign.store.remove('plan_part', id)
}
