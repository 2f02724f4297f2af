import { Refusal } from '../../rules/refusal.ts'

const WORDS = {
  missing: (file: string) => `There is no file at ${file}. It may have been moved or renamed.`,
  foreign: (file: string) => `${file} is not a Hoardbook campaign.`,
  damaged: (file: string) => `${file} is damaged. Hoardbook has left it as it is.`,
  altered: (file: string) =>
    `${file} has been altered by another program, and is not safe to open. Hoardbook has left it as it is.`,
  newer: (file: string) => `${file} was saved by a newer Hoardbook. Update this one to open it.`,
  'read-only': (file: string) =>
    `${file} is read-only, so nothing was changed. Allow writing to it and its folder, or save a copy and work in that.`,
  full: (file: string) =>
    `The disk is full, so ${file} could not be written. Nothing saved earlier is lost. Free some space, and try again.`,
  locked: (file: string) =>
    `Another program has locked ${file}, so nothing was changed. Let it finish or close it, and try again.`,
  unreachable: (file: string) =>
    `${file} could not be read or written. Check that its drive is connected and has room, and that you may use its folder.`,
  moved: (file: string) => `${file} was moved, renamed or deleted while it was open.`,
  replaced: (file: string) =>
    `${file} lacks changes that were made on this computer. Another program, such as a sync client, may have replaced it.`,
}

export type Trouble = keyof typeof WORDS

/** Something wrong with a file rather than with what was asked of it. */
export class FileFault extends Refusal {
  readonly trouble: Trouble
  /** Undefined where the fault was found by code that does not know which file it is in. */
  readonly file: string | undefined

  constructor(trouble: Trouble, file?: string) {
    super('file', WORDS[trouble](file ?? 'This campaign'))
    this.trouble = trouble
    this.file = file
  }
}

/** By the code of an error from SQLite or the system. The first that fits is taken. */
const CAUSES: [RegExp, Trouble][] = [
  [/^SQLITE_(CORRUPT|NOTADB|IOERR_SHORT_READ)/, 'damaged'],
  [/^SQLITE_READONLY_DBMOVED/, 'moved'],
  [/^(SQLITE_READONLY|EROFS)/, 'read-only'],
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'full'],
  [/^(SQLITE_BUSY|EBUSY)/, 'locked'],
  [/^(SQLITE_(IOERR|CANTOPEN|PERM)|E(IO|ACCES|PERM|NOENT|NOTDIR|EXIST|LOOP)$)/, 'unreachable'],
]

export function troubleOf(error: unknown): Trouble | undefined {
  if (error instanceof FileFault) return error.trouble
  if (error instanceof Refusal || !(error instanceof Error)) return undefined
  const { code = '', message } = error as NodeJS.ErrnoException
  if (
    code === 'SQLITE_ERROR' &&
    /^malformed JSON|^unsupported file format|fts5 file format/.test(message)
  )
    return 'damaged'
  return CAUSES.find(([pattern]) => pattern.test(code))?.[1]
}

/** The error in plain words that name the file, if the file is its cause, and otherwise as it is. */
export function asFileFault(error: unknown, file: string): unknown {
  if (error instanceof FileFault && error.file) return error
  const trouble = troubleOf(error)
  return trouble ? new FileFault(trouble, file) : error
}
