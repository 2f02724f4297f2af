import { imageSize } from 'image-size'
import { createHash } from 'node:crypto'
import { z } from 'zod'
import { MOST_PICTURE_BYTES, PICTURE_TOO_BIG } from '../../markdown/pictures.ts'
import { Refusal } from '../../rules/refusal.ts'
import type { Campaign } from '../campaign.ts'
import { checkLater } from '../database/unused-pictures.ts'
import { found } from '../inputs.ts'

export const newPicture = z.object({ base64: z.string() })
export const byName = z.object({ name: z.string() })

/** A small file can unpack to more than the window or the PDF worker has memory for. */
const MOST_PIXELS = 100e6

/** By extension. SVG is not among them, since it can hold scripts and addresses. */
const FORMATS = ['png', 'jpg', 'gif', 'webp']

function measure(bytes: Uint8Array): { extension: string; pixels: number } | undefined {
  try {
    const { type = '', width, height } = imageSize(bytes)
    return FORMATS.includes(type) ? { extension: type, pixels: width * height } : undefined
  } catch {
    return undefined
  }
}

/** The name that a text shows it by, as `![[name]]`. It refuses what cannot be kept. */
export function pictureName(bytes: Uint8Array): string {
  if (bytes.length > MOST_PICTURE_BYTES) throw new Refusal('invalid', PICTURE_TOO_BIG)
  const image = measure(bytes)
  if (!image?.pixels) {
    throw new Refusal('invalid', 'That is not a PNG, JPEG, GIF or WebP picture, or it is damaged.')
  }
  if (image.pixels > MOST_PIXELS) {
    throw new Refusal(
      'invalid',
      `A picture holds at most ${MOST_PIXELS / 1e6} megapixels. Scale it down.`,
    )
  }
  return `${createHash('sha256').update(bytes).digest('hex').slice(0, 32)}.${image.extension}`
}

/** The picture in a `data:` address. One that cannot be kept is no reason to refuse its text. */
export function dataPicture(base64: string): { name: string; bytes: Uint8Array } | undefined {
  const bytes = Buffer.from(base64, 'base64')
  try {
    return { name: pictureName(bytes), bytes }
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}

/** Gives its name. The same bytes are kept once, and for as long as something names them. */
export function keepPicture({ store }: Campaign, bytes: Uint8Array): string {
  const name = pictureName(bytes)
  store.run('INSERT OR IGNORE INTO kept_picture (name, bytes) VALUES (?, ?)', name, bytes)
  checkLater(store, name)
  return name
}

export function pictureBytes({ store }: Campaign, name: string): Buffer | undefined {
  return store.value<Buffer>('SELECT bytes FROM kept_picture WHERE name = ?', name)
}

export function addPicture(
  campaign: Campaign,
  { base64 }: z.output<typeof newPicture>,
): { name: string } {
  return { name: keepPicture(campaign, Buffer.from(base64, 'base64')) }
}

export function viewPicture(
  campaign: Campaign,
  { name }: z.output<typeof byName>,
): { base64: string } {
  return { base64: found(pictureBytes(campaign, name), 'picture').toString('base64') }
}
