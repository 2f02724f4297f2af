import { call } from '../backend/call.svelte.ts'
import { bytesOf } from '../ui/choose-files.ts'
import type { Picked } from './picking.ts'

/** Well under what the server takes in one request, even as base64. */
const BATCH_BYTES = 4 * 2 ** 20
const BATCH_FILES = 500

interface Piece extends Picked {
  n: number
  blob: Blob
}

function* batchesOf(files: Picked[], wanted: number[]): Generator<Piece[]> {
  let [batch, size] = [[] as Piece[], 0]
  for (const n of wanted) {
    const picked = files[n]
    for (let at = 0; picked && at < picked.file.size; at += BATCH_BYTES) {
      const { file } = picked
      // Small files are not sliced: each slice costs a call to the browser process.
      const blob = file.size > BATCH_BYTES ? file.slice(at, at + BATCH_BYTES) : file
      batch.push({ ...picked, n, blob })
      size += blob.size
      if (size < BATCH_BYTES && batch.length < BATCH_FILES) continue
      yield batch
      ;[batch, size] = [[], 0]
    }
  }
  yield batch
}

async function encoded({ n, path, blob }: Piece): Promise<{ file: number; base64: string }> {
  return { file: n, base64: (await bytesOf(path, blob)).toBase64() }
}

/** Sends the files that the core asked for, and yields how many of them have gone. */
export async function* send(id: string, files: Picked[], wanted: number[]): AsyncGenerator<number> {
  const sent = new Set<number>()
  for (const batch of batchesOf(files, wanted)) {
    await call('imports.send', { id, pieces: await Promise.all(batch.map(encoded)) })
    for (const { n } of batch) sent.add(n)
    yield sent.size
  }
}
