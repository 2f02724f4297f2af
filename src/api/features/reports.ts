import { nothing } from '../../campaign/inputs.ts'
import { fileNameFor } from '../../exchange/file-name.ts'
import { order, type Order } from '../../reports/documents.ts'
import { PrintRun, type Printed } from '../../reports/print-run.ts'
import type { Paper } from '../../reports/report.ts'
import { chatOrder, chatText } from '../../reports/summary/chat.ts'
import type { App } from '../app.ts'
import { playersQuery, task } from '../procedure.ts'
import type { Delivery } from '../protocol.ts'

export interface Preview {
  base64: string
  paper: Paper
  pages: number
  /** The characters that no font could draw. */
  missing: string[]
}

export interface Saved extends Pick<Preview, 'pages' | 'missing'> {
  /** Null if the GM cancelled. */
  delivery: Delivery | null
}

/** The documents under way, oldest first. */
const running = new Set<PrintRun>()
let previewing: PrintRun | undefined

async function print(app: App, run: PrintRun): Promise<Printed> {
  const unsubscribe = app.subscribe(({ kind }) => kind === 'change' && run.outdate())
  running.add(run)
  try {
    return await run.print(() => app.campaign)
  } finally {
    running.delete(run)
    unsubscribe()
  }
}

async function preview(app: App, wanted: Order): Promise<Preview> {
  // The window shows one preview, so nobody is waiting for the one before.
  previewing?.cancel()
  previewing = new PrintRun(wanted)
  const { pdf, pages, missing } = await print(app, previewing)
  return { base64: Buffer.from(pdf).toString('base64'), paper: wanted.paper, pages, missing }
}

async function save(app: App, wanted: Order): Promise<Saved> {
  const { pdf, pages, missing, report } = await print(app, new PrintRun(wanted))
  // The warning leads, so that it outlasts the trimming of a long name.
  const warning = report.edition === 'gm' ? 'GM only - ' : ''
  const name = `${warning}${report.campaign} - ${report.title.replace(': ', ' - ')}`
  const delivery = await app.shell.deliver(fileNameFor(name, 'pdf'), pdf)
  return { delivery: delivery ?? null, pages, missing }
}

export const reports = {
  'reports.preview': task('A document, as a PDF', order, preview),
  'reports.save': task('Save a document as a PDF', order, save),
  'reports.progress': task(
    'How far the latest PDF has got, or null',
    nothing,
    () => [...running].at(-1)?.progress ?? null,
  ),
  'reports.cancel': task('Stop making PDFs', nothing, () => running.forEach((run) => run.cancel())),
  'reports.text': playersQuery("A summary as text, for the players' chat", chatOrder, chatText),
}
