// The pictures of one document. Those in prose go in whole, and the others are scaled to their place.
import type { Audience, Picture } from '../campaign/players/audience.ts'
import type { Frame } from '../campaign/players/fresh-picture.ts'

/** At 300 dots an inch or more on the page, but for the cover, which has about 200. */
const FRAMES = {
  thumbnail: { width: 144, height: 144, crops: true },
  portrait: { width: 384, height: 480, crops: true },
  cover: { width: 1400, height: 1400, crops: false },
} satisfies Record<string, Frame>

const MOST_CACHED = 200

/** Since a photograph takes longer to decode than a page does to set. A name is a hash. */
const cache = new Map<string, Buffer>()

export class ReportPictures {
  readonly whole = new Set<string>()
  readonly #scaled = new Map<string, { name: string; frame: Frame }>()

  /** What a template calls this picture in this place. */
  scaled(name: string | null, place: keyof typeof FRAMES): string | null {
    if (!name) return null
    const key = `${place}:${name}`
    this.#scaled.set(key, { name, frame: FRAMES[place] })
    return key
  }

  /** It reads them all before its first pause, in which the campaign may be closed. */
  async load(audience: Audience): Promise<Picture[]> {
    const cached = [...this.#scaled.keys()].flatMap((name) => {
      const bytes = cache.get(name)
      return bytes ? { name, bytes } : []
    })
    const fresh = [...this.#scaled].filter(([key]) => !cache.has(key))
    const made = await audience.pictures([
      ...this.whole,
      ...fresh.map(([key, { name, frame }]) => ({ name, frame, as: key })),
    ])
    for (const { name, bytes } of made) if (this.#scaled.has(name)) cache.set(name, bytes)
    for (const old of [...cache.keys()].slice(0, -MOST_CACHED)) cache.delete(old)
    // In one order, cached or not, so that the worker knows a job that it has just done.
    return [...made, ...cached].sort((a, b) => (a.name < b.name ? -1 : 1))
  }
}
