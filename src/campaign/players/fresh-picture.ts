import type { Canvas } from '@napi-rs/canvas'
import { Refusal } from '../../rules/refusal.ts'

const QUALITY = 92

/** By extension. A picture keeps its format, since texts call it by its name. */
const ENCODERS: Record<string, (canvas: Canvas) => Promise<Buffer>> = {
  png: (canvas) => canvas.encode('png'),
  jpg: (canvas) => canvas.encode('jpeg', QUALITY),
  webp: (canvas) => canvas.encode('webp', QUALITY),
  gif: (canvas) => canvas.encode('gif'),
}

function refuseUnloaded({ message }: Error): never {
  const cause = `The library that prepares pictures for players could not be loaded (${message}).`
  throw new Refusal('file', `${cause} Install Hoardbook again.`)
}

/**
 * A new file of a picture's pixels, turned upright, and so with no Exif, comment or thumbnail.
 * A damaged picture gives nothing.
 */
export async function encodedAfresh(name: string, bytes: Buffer): Promise<Buffer | undefined> {
  const { createCanvas, loadImage } = await import('@napi-rs/canvas').catch(refuseUnloaded)
  const image = await loadImage(bytes).catch(() => undefined)
  if (!image) return undefined
  const canvas = createCanvas(image.width, image.height)
  canvas.getContext('2d').drawImage(image, 0, 0)
  return ENCODERS[name.slice(name.indexOf('.') + 1)]?.(canvas)
}
