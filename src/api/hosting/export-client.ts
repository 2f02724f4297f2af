// Exports and restores for a host with a window, whose main thread must not be held up.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { extname, join } from 'node:path'
import type { Campaign } from '../../campaign/campaign.ts'
import { asFileFault, troubleOf } from '../../campaign/database/faults.ts'
import { copyPages } from '../../campaign/file/copies.ts'
import { begun, type Progress } from '../../campaign/progress.ts'
import type { Export, ExportRequest } from '../../exchange/export/export.ts'
import { Refusal } from '../../rules/refusal.ts'
import { runWorkerJob } from '../../workers/client.ts'
import type { Job } from './export-worker.ts'

/** Beside this file both as source and once built. */
const EXPORT_WORKER = new URL(`export-worker${extname(import.meta.filename)}`, import.meta.url)

/** Oldest first. */
const underWay = new Set<{ progress: Progress; stop: AbortController }>()

export function exportProgress(): Progress | null {
  return [...underWay].at(-1)?.progress ?? null
}

export function cancelExports(): void {
  for (const { stop } of underWay) stop.abort(new Refusal('cancelled', 'It was cancelled.'))
}

/**
 * Gives `work` a temporary path, and a way to run jobs in the export worker. The file at that path
 * holds secrets, so it is deleted even if the app quits.
 */
async function withTempFolder<Result>(
  doing: string,
  work: (path: string, send: <Made>(job: Job) => Promise<Made>) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'hoardbook-copy-'))
  const clear = (): void => rmSync(folder, { recursive: true, force: true })
  const run = { progress: begun(doing), stop: new AbortController() }
  underWay.add(run)
  process.once('exit', clear)
  try {
    const path = join(folder, 'copy')
    return await work(path, <Made>(job: Job) =>
      runWorkerJob<Made>(
        EXPORT_WORKER,
        job,
        (progress) => (run.progress = progress),
        run.stop.signal,
      ).catch((error: unknown) => {
        // Damage was copied from the campaign. Any other fault concerns only the temporary file.
        throw troubleOf(error) === 'damaged' ? error : asFileFault(error, path)
      }),
    )
  } finally {
    underWay.delete(run)
    process.off('exit', clear)
    clear()
  }
}

/** It is made from a copy, so the GM may go on changing the campaign, or close it. */
export function exportInWorker(
  { store: { db } }: Campaign,
  request: ExportRequest,
): Promise<Export> {
  return withTempFolder('Copying the campaign', async (path, send) => {
    await copyPages(db, path).catch((error: unknown) => {
      if (!db.open)
        throw new Refusal('file', 'The campaign was closed or replaced. Export it again.')
      throw troubleOf(error) === 'full' ? asFileFault(error, path) : error
    })
    return send({ path, request })
  })
}

/** Restores an archive to a temporary campaign file, which lasts until `use` is done. */
export function restoreInWorker<Result>(
  fileName: string,
  archive: Uint8Array,
  use: (path: string) => Promise<Result>,
): Promise<Result> {
  return withTempFolder('Reading the archive', async (path, send) => {
    await send({ path, fileName, archive })
    return use(path)
  })
}
