import type { Canvas, Image } from '@napi-rs/canvas'
import { Refusal } from '../../rules/refusal.ts'

const QUALITY = 92
const SCALED_QUALITY = 85

/** By extension. A picture keeps its format, since texts call it by its name. */
const ENCODERS: Record<string, (canvas: Canvas) => Promise<Buffer>> = {
  png: (canvas) => canvas.encode('png'),
  jpg: (canvas) => canvas.encode('jpeg', QUALITY),
  webp: (canvas) => canvas.encode('webp', QUALITY),
  gif: (canvas) => canvas.encode('gif'),
}

/** The most pixels that a picture needs in some place on a page. */
export interface Frame {
  width: number
  height: number
  /** It takes the frame's shape, and loses what does not fit. */
  crops: boolean
}

function refuseUnloaded({ message }: Error): never {
  const cause = `The library that prepares pictures could not be loaded (${message}).`
  throw new Refusal('file', `${cause} Install Hoardbook again.`)
}

const loadCanvas = (): Promise<typeof import('@napi-rs/canvas')> =>
  import('@napi-rs/canvas').catch(refuseUnloaded)

async function decoded(bytes: Buffer): Promise<Image | undefined> {
  const { loadImage } = await loadCanvas()
  return loadImage(bytes).catch(() => undefined)
}

/**
 * A new file of a picture's pixels, turned upright, and so with no Exif, comment or thumbnail.
 * A damaged picture gives nothing.
 */
export async function encodedAfresh(name: string, bytes: Buffer): Promise<Buffer | undefined> {
  const image = await decoded(bytes)
  if (!image) return undefined
  const canvas = (await loadCanvas()).createCanvas(image.width, image.height)
  canvas.getContext('2d').drawImage(image, 0, 0)
  return ENCODERS[name.slice(name.indexOf('.') + 1)]?.(canvas)
}

/** As `encodedAfresh`, but a JPEG on white that is no larger than its frame. */
export async function scaledAfresh(bytes: Buffer, frame: Frame): Promise<Buffer | undefined> {
  const image = await decoded(bytes)
  if (!image) return undefined
  const ratios = [frame.width / image.width, frame.height / image.height]
  const toFit = frame.crops ? Math.max(...ratios) : Math.min(...ratios)
  const scale = Math.min(1, toFit)
  const side = (key: 'width' | 'height'): number =>
    Math.max(1, Math.round(Math.min(image[key], frame[key] / toFit) * scale))
  const canvas = (await loadCanvas()).createCanvas(side('width'), side('height'))
  const context = canvas.getContext('2d')
  context.fillStyle = 'white'
  context.fillRect(0, 0, canvas.width, canvas.height)
  context.imageSmoothingQuality = 'high'
  const [width, height] = [image.width * scale, image.height * scale]
  // A face is nearer the top than the bottom. The window crops a portrait in the same way.
  context.drawImage(image, (canvas.width - width) / 2, (canvas.height - height) / 4, width, height)
  return canvas.encode('jpeg', SCALED_QUALITY)
}
