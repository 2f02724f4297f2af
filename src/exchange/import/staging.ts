import { randomUUID } from 'node:crypto'
import { extname } from 'node:path'
import type { Setting } from '../../campaign/imports/setting.ts'
import { begun, type Progress } from '../../campaign/progress.ts'
import { Refusal } from '../../rules/refusal.ts'
import { runWorkerJob } from '../../workers/client.ts'
import type { Choices, Plan } from './plan.ts'
import type { Job } from './planning.ts'
import { expectFiles, isWanted, type Listing, type SourceFile } from './source.ts'

/** Beside this file both as source and once built. */
const IMPORT_WORKER = new URL(`import-worker${extname(import.meta.filename)}`, import.meta.url)

/** Collects the bytes of the files to import, and has the import worker turn them into a plan. */
export class Staging {
  readonly id = randomUUID()
  progress: Progress = begun('Reading')
  readonly #files: SourceFile[]
  readonly #received: number[]
  #lastRun: { key: string; plan: Promise<Plan>; stop(): void } | undefined

  constructor(listings: Listing[]) {
    this.#files = expectFiles(listings)
    this.#received = this.#files.map(() => 0)
  }

  /** The files whose bytes are needed, by their place in the list. */
  get wanted(): number[] {
    return this.#files.flatMap((file, n) => (isWanted(file) ? n : []))
  }

  receive(n: number, piece: Uint8Array): void {
    const file = this.#files[n]
    const at = this.#received[n] ?? 0
    if (!file || !isWanted(file)) throw new Refusal('invalid', 'That file was not asked for.')
    if (at + piece.length > file.size) throw changed(file)
    if (at === 0) file.bytes = new Uint8Array(file.size)
    file.bytes.set(piece, at)
    this.#received[n] = at + piece.length
  }

  /** The last plan is cached, so that adding what was previewed parses nothing twice. */
  read(setting: Setting, choices: Choices): Promise<Plan> {
    const partial = this.#files.find((file, n) => isWanted(file) && this.#received[n] !== file.size)
    if (partial) throw changed(partial)
    const key = JSON.stringify([setting, choices])
    if (this.#lastRun?.key !== key) {
      this.stop()
      this.#lastRun = { key, ...this.#start({ files: this.#files, setting, choices }) }
    }
    return this.#lastRun.plan
  }

  stop(): void {
    this.#lastRun?.stop()
    this.#lastRun = undefined
  }

  #start(job: Job): { plan: Promise<Plan>; stop(): void } {
    const cancelling = new AbortController()
    this.progress = begun('Reading')
    return {
      plan: runWorkerJob(
        IMPORT_WORKER,
        job,
        (progress) => (this.progress = progress),
        cancelling.signal,
      ),
      stop: () => cancelling.abort(new Refusal('cancelled', 'The import was cancelled.')),
    }
  }
}

function changed({ path }: SourceFile): Refusal {
  return new Refusal('file', `${path} changed while it was being read. Choose it again.`)
}
