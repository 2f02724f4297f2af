import { Refusal } from '../../rules/refusal.ts'
import type { App } from '../app.ts'
import { alarmOf } from '../features/backups.ts'

/** With no window to offer the last good backup in, a file's fault says where that backup is. */
export async function withBackupHint<Result>(
  app: App,
  work: () => Result,
): Promise<Awaited<Result>> {
  try {
    return await work()
  } catch (error) {
    const { backup, message, trouble } = (await alarmOf(app)) ?? {}
    // A question about two versions is not why the work failed.
    if (!backup || trouble === 'replaced') throw error
    throw new Refusal('file', `${message}\nTo go on from the last good backup, copy ${backup.path}`)
  }
}
