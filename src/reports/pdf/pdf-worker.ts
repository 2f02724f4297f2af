// The thread that runs Typst. Tests run it unbuilt, so what needs the bundler comes as workerData.
import { NodeCompiler, type NodeTypstDocument } from '@myriaddreamin/typst-ts-node-compiler'
import { join } from 'node:path'
import { workerData } from 'node:worker_threads'
import { serveJobs } from '../../workers/serve.ts'
import type { Assets } from './assets.ts'

export interface Job {
  template: string
  json: string
  pictures: { name: string; bytes: Uint8Array }[]
}

export interface Pdf {
  pdf: Uint8Array
  pages: number
  /** The characters that no font could draw. */
  missing: string[]
}

type Outcome = Pdf | { fault: string }

/** Typst reads nothing outside its root, and this one is not on disk: it holds what we add. */
const ROOT = join(import.meta.dirname, 'no-such-folder')
const CACHED_JOBS = 10
/** Typst's cache of a longer document is not worth its memory, about 1 MB a page. */
const MOST_CACHED_PAGES = 50

const { templates, fonts } = workerData as Assets
const compiler = NodeCompiler.create({
  workspace: ROOT,
  fontArgs: [{ fontBlobs: fonts.map((base64) => Buffer.from(base64, 'base64')) }],
})
for (const [name, source] of Object.entries(templates)) compiler.addSource(join(ROOT, name), source)

function addFile(file: string, content: string | Uint8Array): void {
  compiler.mapShadow(join(ROOT, file), Buffer.from(content))
}

function undrawnIn(message: string): string[] {
  const texts = [...message.matchAll(/the text `\\"(.+?)\\"` could not be displayed/g)].map(
    ([, text = '']) =>
      text.replace(/\\+u\{(\w+)\}/g, (_, hex: string) => String.fromCodePoint(parseInt(hex, 16))),
  )
  return [...new Set(texts)]
}

/** Typst names the characters that it cannot draw only when they break an archival standard. */
function toPdf(document: NodeTypstDocument): Pdf {
  const pages = document.numOfPages
  try {
    return { pdf: compiler.pdf(document, { pdfStandard: 'a-2b' }), pages, missing: [] }
  } catch (error) {
    return { pdf: compiler.pdf(document), pages, missing: undrawnIn(String(error)) }
  }
}

/** `files` gives each picture's file by its name. */
function compile({ template, json }: Job, files: [string, string][]): Outcome {
  // As files, since Typst builds its library again for each new set of `inputs`.
  addFile('report.json', json)
  addFile('pictures.json', JSON.stringify(Object.fromEntries(files)))
  const compiled = compiler.compile({ mainFilePath: join(ROOT, template) })
  const document = compiled.result
  if (document) return toPdf(document)
  const faults = compiled.takeError()?.shortDiagnostics as { message: string }[] | undefined
  return { fault: `${template}: ${faults?.[0]?.message}` }
}

function isReadablePicture([, file]: [string, string]): boolean {
  return compiler.compile({ mainFileContent: `#image("/${file}")` }).result !== null
}

/** A damaged picture is left out, as one that is not in the campaign is. */
function compileWithPictures(job: Job): Outcome {
  const files = job.pictures.map(({ name, bytes }, index): [string, string] => {
    addFile(`picture-${index}`, bytes)
    return [name, `picture-${index}`]
  })
  const first = compile(job, files)
  const outcome = 'fault' in first ? compile(job, files.filter(isReadablePicture)) : first
  for (const [, file] of files) compiler.unmapShadow(join(ROOT, file))
  return outcome
}

/** Cached, since a PDF that is saved has usually just been previewed. A picture's name is its hash. */
let last: { key: string; outcome: Outcome } | undefined

serveJobs((job: Job) => {
  const key = [job.template, job.json, ...job.pictures.map(({ name }) => name)].join()
  if (last?.key !== key) last = { key, outcome: compileWithPictures(job) }
  const { outcome } = last
  const isLong = 'pages' in outcome && outcome.pages > MOST_CACHED_PAGES
  // After the reply, which need not wait for it.
  setImmediate(() => compiler.evictCache(isLong ? 0 : CACHED_JOBS))
  if ('fault' in outcome) throw new Error(outcome.fault)
  return outcome
})
