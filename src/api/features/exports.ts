import { z } from 'zod'
import { openCampaign } from '../../campaign/file/file.ts'
import { nothing } from '../../campaign/inputs.ts'
import { audienceOf } from '../../campaign/players/audience.ts'
import { adoptArchive } from '../../exchange/archive/restore.ts'
import { refuseOutsize } from '../../exchange/archive/shape.ts'
import { fileNameFor } from '../../exchange/file-name.ts'
import { printOptions } from '../../reports/report.ts'
import { sumOf } from '../../rules/exact.ts'
import type { App } from '../app.ts'
import {
  cancelExports,
  exportInWorker,
  exportProgress,
  restoreInWorker,
} from '../hosting/export-client.ts'
import { command, task } from '../procedure.ts'
import type { Delivery } from '../protocol.ts'
import { saveAndOpen } from './campaigns.ts'

const exportInput = printOptions
  .pick({ edition: true })
  .extend({ format: z.enum(['markdown', 'csv', 'xlsx', 'json']) })
const named = z.object({ fileName: z.string().max(1000).default('The archive') })

export interface Exported {
  /** Null if the GM cancelled. */
  delivery: Delivery | null
  files: number
}

async function save(
  app: App,
  { format, edition }: z.output<typeof exportInput>,
): Promise<Exported> {
  const { shell } = app
  const request = { format, isGm: edition === 'gm', zipped: !shell.deliverFolder }
  const { name } = audienceOf(app.campaign, edition).campaign
  const make = app.hasWindow
    ? exportInWorker
    : (await import('../../exchange/export/export.ts')).exportOf
  const made = await make(app.campaign, request)
  // The kind of export comes first, since a long file name is cut at its end.
  const title = `${made.about} - ${name}`
  if ('bytes' in made) {
    const delivery = await shell.deliver(fileNameFor(title, made.extension), made.bytes)
    return { delivery: delivery ?? null, files: made.count }
  }
  const delivery = await shell.deliverFolder?.(fileNameFor(title), made.files)
  return { delivery: delivery ?? null, files: made.files.length }
}

/** The pieces of an archive received so far. A whole one may be too large for one message. */
const arriving = new WeakMap<App, Buffer[]>()

export const exporting = {
  'exports.save': task(
    'Export the campaign, for players unless the edition is "gm"',
    exportInput,
    save,
  ),
  'exports.progress': task(
    'How far the latest export or restore has got, or null',
    nothing,
    exportProgress,
  ),
  'exports.cancel': task('Stop exporting and restoring', nothing, cancelExports),
  'archive.send': task(
    'Send the next piece of a JSON archive',
    named.extend({ base64: z.string(), isFirst: z.boolean().default(true) }),
    (app, { fileName, base64, isFirst }): void => {
      const pieces = [...(isFirst ? [] : (arriving.get(app) ?? [])), Buffer.from(base64, 'base64')]
      arriving.delete(app)
      refuseOutsize(
        fileName,
        sumOf(pieces, ({ length }) => length),
      )
      arriving.set(app, pieces)
    },
  ),
  'archive.open': task(
    'Make a campaign of the archive that was sent, and open it',
    named,
    (app, { fileName }) => {
      const bytes = Buffer.concat(arriving.get(app) ?? [])
      arriving.delete(app)
      return restoreInWorker(fileName, bytes, (path) =>
        saveAndOpen(app, openCampaign(path, app.environment)),
      )
    },
  ),
  'archive.import': command(
    'Fill an empty campaign from a JSON archive',
    named.extend({ json: z.string(), dryRun: z.boolean().default(false) }),
    adoptArchive,
  ),
}
