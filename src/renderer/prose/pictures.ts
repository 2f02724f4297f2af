import { withPicturesKept } from '../../markdown/data-pictures.ts'
import { MOST_PICTURE_BYTES, PICTURE_TOO_BIG } from '../../markdown/pictures.ts'
import { act, attempt } from '../backend/act.ts'
import { ask } from '../backend/call.svelte.ts'
import { toast } from '../toasts/toasts.svelte.ts'
import { bytesOf } from '../ui/choose-files.ts'

const REMEMBERED = 24
const addresses = new Map<string, string>()

/** A picture of the campaign's as a `data:` address. A name is a hash, so none goes stale. */
export async function pictureAddress(name: string): Promise<string | undefined> {
  if (addresses.has(name)) return addresses.get(name)
  const reply = await ask('pictures.get', { name })
  if (!reply.ok) return undefined
  addresses.set(name, `data:image/${name.split('.').at(-1)};base64,${reply.value.base64}`)
  for (const old of [...addresses.keys()].slice(0, -REMEMBERED)) addresses.delete(old)
  return addresses.get(name)
}

/** Keeps a file in the campaign and gives its name there, or else says why not. */
export async function storePicture(file: File): Promise<string | undefined> {
  const refuse = (why: string): undefined => void toast(`${file.name}: ${why}`, { tone: 'error' })
  if (file.size > MOST_PICTURE_BYTES) return refuse(PICTURE_TOO_BIG)
  const read = await attempt(() => bytesOf(file.name, file))
  if (!read) return undefined
  const reply = await ask('pictures.add', { base64: read.value.toBase64() })
  return reply.ok ? reply.value.name : refuse(reply.error.message)
}

/** A text with its `data:` pictures kept in the campaign, and shown by their names there. */
export async function withPicturesStored(text: string): Promise<string> {
  const names = new Map<string, string | undefined>()
  withPicturesKept(text, (base64) => void names.set(base64, undefined))
  for (const base64 of names.keys()) {
    names.set(base64, (await act('pictures.add', { base64 }))?.value.name)
  }
  return withPicturesKept(text, (base64) => names.get(base64))
}
