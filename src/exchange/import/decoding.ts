import { detect } from 'chardet'
import { isUtf8 } from 'node:buffer'
import { Refusal } from '../../rules/refusal.ts'
import { MEGABYTE } from './source.ts'

export function textOf(bytes: Uint8Array): string {
  // Detection takes milliseconds a file, which is too slow for ten thousand notes.
  const encoding = isUtf8(bytes) ? 'utf-8' : detect(bytes.subarray(0, MEGABYTE))
  try {
    return new TextDecoder(encoding ?? undefined).decode(bytes).normalize()
  } catch {
    throw new Refusal('file', `It is saved as ${encoding}, which cannot be read. Save it as UTF-8.`)
  }
}
