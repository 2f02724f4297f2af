import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { BackupStore, type BackupHome } from '../campaign/backups/backup-store.ts'
import type { Backup, Reason } from '../campaign/backups/backup.ts'
import { keepIncoming, markDecided, undecided } from '../campaign/backups/divergence.ts'
import { realPath } from '../campaign/backups/folders.ts'
import type { Trial } from '../campaign/backups/listing.ts'
import { OpenFile, type OpenOptions } from '../campaign/backups/open-file.ts'
import type { Campaign, Environment } from '../campaign/campaign.ts'
import { asFileFault, FileFault, type Trouble } from '../campaign/database/faults.ts'
import { descendsFrom, type CommitId } from '../campaign/database/lineage.ts'
import { replaceWith } from '../campaign/file/copies.ts'
import { BUSY_TIMEOUT_MS } from '../campaign/file/file.ts'
import { Refusal } from '../rules/refusal.ts'
import { FILE_STATE, type Change } from './protocol.ts'
import type { Shell } from './shell.ts'

/** A message is enough for these. Any other trouble raises an alarm, which the GM must answer. */
const TRANSIENT: Trouble[] = ['locked', 'full', 'read-only']

/** A fault of a file that the GM has yet to answer. */
export interface Alarm {
  fault: FileFault
  backups: BackupStore | undefined
  path: string
  /** This computer's version of a file that was replaced. */
  ours?: Backup
  trial?: Trial
  /** Set where the open campaign cannot be used while it lasts. */
  halts?: boolean
}

/** Looks after the open file: which it is, what others do to it, and its backups. */
export class FileMonitor {
  /** Changes whenever a campaign is opened or closed, so that a late call can be told apart. */
  openId: string = randomUUID()
  alarm: Alarm | undefined
  readonly #shell: Shell
  readonly #environment: Environment
  readonly #home: BackupHome
  readonly #announce: (tables: Change['tables']) => void
  readonly #former = new Map<string, { path: string; commitId: CommitId }>()
  /** A GM who chooses to read on in a damaged file is not asked again at every query. */
  readonly #dismissed = new Set<string>()
  #file: OpenFile | undefined
  #busyTimeout = BUSY_TIMEOUT_MS

  constructor(
    shell: Shell,
    environment: Environment,
    announce: (tables: Change['tables']) => void,
  ) {
    this.#shell = shell
    this.#environment = environment
    this.#home = { root: join(shell.settingsFolder, 'backups'), now: () => environment.now() }
    this.#announce = announce
  }

  get file(): OpenFile | undefined {
    return this.#file
  }

  get openFile(): OpenFile {
    if (!this.#file) throw new Refusal('no-campaign', 'Open a campaign first.')
    return this.#file
  }

  open(path: string, options?: OpenOptions): void {
    try {
      this.#turnTo(new OpenFile(path, this.#home, this.#environment, options))
    } catch (error) {
      if (!(error instanceof FileFault)) throw error
      const backups = BackupStore.find(this.#home, path)
      // A campaign whose first page was lost looks like any other file, but has backups.
      const fault = error.trouble === 'foreign' && backups ? new FileFault('damaged', path) : error
      this.#raise({ fault, backups, path })
      throw fault
    }
  }

  close({ backUp = true } = {}): void {
    this.#turnTo(undefined, backUp)
  }

  dismissAlarm(): void {
    const { halts, fault, backups } = this.alarm ?? {}
    if (halts) return this.close()
    if (fault) this.#dismissed.add(fault.message)
    if (backups && fault?.trouble === 'replaced') markDecided(backups)
    this.#raise(openQuestion(this.#file))
  }

  /** Puts a backup in the place of the open file, whose own version is first kept for good. */
  async putBack(backup: Backup): Promise<void> {
    const { openId, openFile: file } = this
    if (file.isReadOnly) throw new FileFault('read-only', file.path)
    try {
      await replaceWith(backup.path, realPath(file.path), () => {
        this.look()
        if (openId !== this.openId) throw noLongerOpen()
        keepIncoming(file.backups, file.campaign.store.db)
        markDecided(file.backups)
        file.backups.resumeFrom(backup)
        // Windows cannot replace a file that is open.
        this.close({ backUp: false })
      })
    } catch (error) {
      if (!this.#file) this.open(file.path)
      throw asFileFault(error, file.path)
    }
    this.open(file.path, { isChosen: true })
  }

  /** Catches up with the disk, and tells the window what it finds. */
  look(busyTimeout = this.#busyTimeout): void {
    const file = this.#file
    if (!file) return
    const before = { fault: file.fault, isReadOnly: file.isReadOnly, alarm: this.alarm }
    const finding = file.look(busyTimeout)
    const { fault } = file
    if (fault) return void this.diagnose(fault)
    if (finding.found === 'replaced' || finding.found === 'switched') {
      // Its rows may not be the ones that the window knows by those ids.
      this.openId = randomUUID()
      this.alarm = 'ours' in finding ? twoVersions(file, finding.ours) : undefined
    } else if (finding.found !== 'untouched' && isDamageTo(file, this.alarm)) {
      // The file may only have been on its way from a sync client.
      this.alarm = openQuestion(file)
    }
    const isSame = finding.found === 'untouched' || finding.found === 'same'
    if (!isSame || before.fault) this.#announce('all')
    else if (file.isReadOnly !== before.isReadOnly || this.alarm !== before.alarm) {
      this.#announce([FILE_STATE])
    }
  }

  /** Runs a query or a command on the open campaign. */
  use<Result>(work: (campaign: Campaign) => Result): Result {
    const file = this.openFile
    try {
      file.setBusyTimeout(this.#busyTimeout)
      const result = work(file.campaign)
      this.#busyTimeout = BUSY_TIMEOUT_MS
      return result
    } catch (error) {
      throw this.diagnose(error, work)
    }
  }

  /** Runs a command on a campaign that has since been closed, if its file is still that campaign. */
  useFormer<Result>(openId: string, work: (campaign: Campaign) => Result): Result {
    const { path, commitId } = this.#former.get(openId) ?? {}
    if (!path || !commitId) throw noLongerOpen()
    const file = new OpenFile(path, this.#home, this.#environment)
    try {
      if (!descendsFrom(file.campaign.store.db, commitId)) throw noLongerOpen()
      file.prepareToWrite()
      return work(file.campaign)
    } catch (error) {
      throw asFileFault(error, path)
    } finally {
      file.close({ backUp: false })
    }
  }

  /** Words an error as a fault of the open file, if it is one, and raises the alarm if it is grave. */
  diagnose(error: unknown, trial?: Trial): unknown {
    if (!this.#file) return error
    const { path, backups } = this.#file
    const fault = asFileFault(error, path)
    if (!(fault instanceof FileFault) || fault.file !== path) return fault
    // Each wait freezes the window, and a screen asks many things, so only the first waits.
    if (fault.trouble === 'locked' && trial) this.#busyTimeout = 0
    const halts = error === this.#file.fault
    const isKnown =
      (fault.message === this.alarm?.fault.message && halts === Boolean(this.alarm.halts)) ||
      (!halts && this.#dismissed.has(fault.message))
    if (!isKnown && !TRANSIENT.includes(fault.trouble))
      this.#raise({ fault, backups, path, trial, halts })
    return fault
  }

  async backUp(reason: Reason): Promise<void> {
    const file = this.openFile
    try {
      await file.backUp(reason)
    } catch (error) {
      throw file === this.#file ? this.diagnose(error) : error
    } finally {
      if (file === this.#file) this.#announce([FILE_STATE])
    }
  }

  /** For a terminal, before each command. */
  async backUpIfDue(): Promise<void> {
    const reason = this.openFile.scheduler.dueInTerminal()
    if (reason) await this.backUp(reason)
  }

  /** Run on a timer by a window: looks at the file, and makes any backup that is due. */
  async poll(): Promise<void> {
    this.look(0)
    const file = this.#file
    const reason = file && !file.fault && file.scheduler.due(file.commitId)
    if (!reason) return
    await this.backUp(reason).catch((error) => {
      // The window shows the scheduler's failure for as long as it lasts.
      if (!(error instanceof Refusal)) this.#shell.logFault(error)
    })
  }

  #raise(alarm: Alarm | undefined): void {
    this.alarm = alarm
    this.#announce([FILE_STATE])
  }

  #turnTo(file: OpenFile | undefined, backUp = true): void {
    if (this.#file)
      this.#former.set(this.openId, { path: this.#file.path, commitId: this.#file.commitId })
    this.#file?.close({ backUp })
    this.#file = file
    this.openId = randomUUID()
    this.alarm = openQuestion(file)
    this.#dismissed.clear()
    this.#busyTimeout = BUSY_TIMEOUT_MS
    this.#announce('all')
  }
}

function twoVersions({ path, backups }: OpenFile, ours: Backup | undefined): Alarm {
  return { fault: new FileFault('replaced', path), backups, path, ours }
}

function isDamageTo({ path }: OpenFile, alarm: Alarm | undefined): boolean {
  return alarm?.path === path && alarm.fault.trouble !== 'replaced'
}

function openQuestion(file: OpenFile | undefined): Alarm | undefined {
  const ours = file && undecided(file.backups)
  return ours && twoVersions(file, ours)
}

export function noLongerOpen(): Refusal {
  return new Refusal('no-campaign', 'That was meant for a campaign that is no longer open.')
}
