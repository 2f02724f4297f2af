import type { Input, Output } from '../../api/table.ts'
import { ask, call } from '../backend/call.svelte.ts'
import { failureOf } from '../backend/failure.ts'
import type { Picked } from './picking.ts'
import { send } from './sending.ts'

export type Preview = Output<'imports.preview'>
export type Part = Preview['parts'][number]
export type Line = Part['lines'][number]
export type Choices = NonNullable<Input<'imports.preview'>['choices']>
export type SheetChoices = NonNullable<Choices['sheets']>[string]
export type RowChoice = NonNullable<SheetChoices['rows']>[string]

const POLL_MS = 250

const uncounted = (doing: string): Output<'imports.progress'> => ({ doing, done: 0, of: 0 })

/** One import, from the GM's choice of files to its being added or given up. */
export class Import {
  stage = $state<'sending' | 'reading' | 'ready' | 'adding' | 'added'>('sending')
  progress = $state.raw(uncounted('Opening the files'))
  preview = $state.raw<Preview>()
  choices = $state.raw<Choices>({})
  error = $state<string>()
  #id = ''
  #isClosed = false
  /** Counts requests, so that only the latest shows its result. */
  #turn = 0

  async open(offered: Promise<Picked[]>): Promise<void> {
    await this.#attempt(async () => {
      const files = await offered
      const listed = files.map(({ path, file }) => ({ path, size: file.size }))
      const { id, wanted } = await call('imports.begin', { files: listed })
      this.#id = id
      if (this.#isClosed) return this.close()
      for await (const done of send(id, files, wanted)) {
        this.progress = { ...this.progress, done, of: wanted.length }
      }
      await this.choose({})
    })
  }

  async choose(changes: Choices): Promise<void> {
    // Another way of reading raises other doubts, which the GM has not seen.
    this.choices = { ...this.choices, accept: false, ...changes }
    this.stage = 'reading'
    this.progress = uncounted('Reading')
    const watch = setInterval(() => this.#poll(), POLL_MS)
    await this.#attempt(async (isLatest) => {
      const preview = await call('imports.preview', { id: this.#id, choices: this.choices })
      if (isLatest()) [this.preview, this.stage] = [preview, 'ready']
    })
    clearInterval(watch)
  }

  chooseFor(name: string, changes: SheetChoices): Promise<void> {
    const { sheets } = this.choices
    return this.choose({ sheets: { ...sheets, [name]: { ...sheets?.[name], ...changes } } })
  }

  chooseRow(name: string, place: string, changes: RowChoice): Promise<void> {
    const { sheets, accept } = this.choices
    const rows = sheets?.[name]?.rows
    const sheet = {
      ...sheets?.[name],
      rows: { ...rows, [place]: { ...rows?.[place], ...changes } },
    }
    return this.choose({ accept, sheets: { ...sheets, [name]: sheet } })
  }

  async add(): Promise<void> {
    this.stage = 'adding'
    await this.#attempt(async () => {
      this.progress = uncounted('Backing the campaign up')
      await call('imports.prepare', { id: this.#id, choices: this.choices })
      this.progress = uncounted(`Adding ${this.preview?.summary}`)
      this.preview = await call('imports.add', { id: this.#id })
      this.stage = 'added'
      this.close()
    })
  }

  close(): void {
    this.#isClosed = true
    if (this.#id) void ask('imports.close', { id: this.#id })
  }

  async #poll(): Promise<void> {
    const reply = await ask('imports.progress', { id: this.#id })
    if (reply.ok && this.stage === 'reading') this.progress = reply.value
  }

  async #attempt(work: (isLatest: () => boolean) => Promise<void>): Promise<void> {
    const turn = ++this.#turn
    const isLatest = (): boolean => turn === this.#turn && !this.#isClosed
    this.error = undefined
    try {
      await work(isLatest)
    } catch (error) {
      if (isLatest()) [this.error, this.stage] = [failureOf(error).message, 'ready']
    }
  }
}
