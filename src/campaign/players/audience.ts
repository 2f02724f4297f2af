import type { Campaign } from '../campaign.ts'
import { pictureBytes } from '../notes/pictures.ts'
import { resolve } from '../search/links.ts'
import type { Place } from '../search/texts.ts'
import { encodedAfresh } from './fresh-picture.ts'
import { PlayersCampaign } from './players-campaign.ts'

export type AudienceName = 'gm' | 'players'

export interface Picture {
  name: string
  bytes: Buffer
}

/** All that a PDF, an export or a procedure for players is handed. */
export interface Audience {
  /** For players, only what the projection names. */
  campaign: Campaign
  /** For wording and layout. Nothing stays secret by testing it. */
  isGm: boolean
  /** What a link in their prose leads to, if they may read that. */
  follow(target: string): Pick<Place, 'source' | 'id'> | undefined
  /**
   * Those of these pictures that the campaign has. Players get their pixels and nothing else. A name
   * is a hash, which they can learn only from prose that shows it to them.
   */
  pictures(names: Iterable<string>): Promise<Picture[]>
}

/** Kept for as long as the campaign is, so that each query is prepared once. */
const projections = new WeakMap<Campaign, Campaign>()

function projectionOf(whole: Campaign): Campaign {
  const projection = projections.get(whole) ?? new PlayersCampaign(whole)
  projections.set(whole, projection)
  return projection
}

export function audienceOf(whole: Campaign, name: AudienceName): Audience {
  const isGm = name === 'gm'
  return {
    campaign: isGm ? whole : projectionOf(whole),
    isGm,
    follow(target) {
      const text = resolve(whole.store, target)
      return text && (isGm || text.shared) ? { source: text.source, id: text.id } : undefined
    },
    async pictures(names) {
      const pictures: Picture[] = []
      // All are read before the first pause, in which the campaign may be closed.
      const kept = Array.from(names, (name) => ({ name, bytes: pictureBytes(whole, name) }))
      // One at a time, since a large one takes hundreds of megabytes to draw.
      for (const { name, bytes } of kept) {
        const given = bytes && !isGm ? await encodedAfresh(name, bytes) : bytes
        if (given) pictures.push({ name, bytes: given })
      }
      return pictures
    },
  }
}
