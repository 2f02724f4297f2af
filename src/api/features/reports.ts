import { nothing } from '../../campaign/inputs.ts'
import { coverChoice, coverOf, setCover } from '../../campaign/overview/cover.ts'
import { fileNameFor } from '../../exchange/file-name.ts'
import { reportRequest, type ReportRequest } from '../../reports/documents.ts'
import { PdfTask, type FinishedPdf } from '../../reports/pdf-task.ts'
import type { Paper } from '../../reports/report.ts'
import { chatRequest, chatText } from '../../reports/summary/chat.ts'
import type { App } from '../app.ts'
import { command, playersQuery, query, task } from '../procedure.ts'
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
const running = new Set<PdfTask>()
let previewing: PdfTask | undefined

async function makePdf(app: App, pdfTask: PdfTask): Promise<FinishedPdf> {
  const unsubscribe = app.subscribe(({ kind }) => kind === 'change' && pdfTask.restart())
  running.add(pdfTask)
  try {
    return await pdfTask.run(() => app.campaign)
  } finally {
    running.delete(pdfTask)
    unsubscribe()
  }
}

async function preview(app: App, request: ReportRequest): Promise<Preview> {
  // The window shows one preview, so nobody is waiting for the one before.
  previewing?.cancel()
  previewing = new PdfTask(request)
  const { pdf, pages, missing } = await makePdf(app, previewing)
  return { base64: Buffer.from(pdf).toString('base64'), paper: request.paper, pages, missing }
}

async function save(app: App, request: ReportRequest): Promise<Saved> {
  const { pdf, pages, missing, report } = await makePdf(app, new PdfTask(request))
  // The warning comes first, since a long file name is cut at its end.
  const warning = report.edition === 'gm' ? 'GM only - ' : ''
  const name = `${warning}${report.campaign} - ${report.title.replace(': ', ' - ')}`
  const delivery = await app.shell.deliver(fileNameFor(name, 'pdf'), pdf)
  return { delivery: delivery ?? null, pages, missing }
}

export const reports = {
  'reports.preview': {
    ...task('A document, as a PDF', reportRequest, preview),
    // The cover is the one fact that is changed while a preview is open.
    reads: ['campaign'],
  },
  'reports.save': task('Save a document as a PDF', reportRequest, save),
  'reports.progress': task(
    'How far the latest PDF has got, or null',
    nothing,
    () => [...running].at(-1)?.progress ?? null,
  ),
  'reports.cancel': task('Stop making PDFs', nothing, () =>
    running.forEach((each) => each.cancel()),
  ),
  'reports.cover': query("The picture on the chronicle's cover", nothing, coverOf),
  'reports.setCover': command(
    "Choose the chronicle's cover picture, or remove it",
    coverChoice,
    setCover,
  ),
  'reports.text': playersQuery("A summary as text, for the players' chat", chatRequest, chatText),
}
