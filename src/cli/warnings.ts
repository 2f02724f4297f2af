import type { App } from '../api/app.ts'
import { alarmOf } from '../api/features/backups.ts'
import { hasUpgradeChanges } from '../api/hosting/upgrades.ts'
import { warn } from './output.ts'

const MOST_SHOWN = 10

function listing(title: string, changes: { label: string }[]): string[] {
  const more = changes.length - MOST_SHOWN
  return [
    changes.length > 0 ? title : `${title} nothing that History lists.`,
    ...changes.slice(0, MOST_SHOWN).map(({ label }) => `  ${label}`),
    ...(more > 0 ? [`  and ${more} more`] : []),
  ]
}

/** A command cannot ask which version to keep, so it uses the file's and warns each time. */
async function warnOfTwoVersions(app: App): Promise<void> {
  const { message, backup, comparison } = (await alarmOf(app)) ?? {}
  if (!backup || !comparison) return
  warn([
    `${message} Both versions are kept, and this command uses the file’s.`,
    ...listing('Only on this computer:', comparison.backup.changes),
    ...listing('Only in the file:', comparison.file.changes),
    `This computer’s version is ${backup.path}`,
    'Open the campaign in the app to choose, or call app.keepOurs or app.dismissAlarm.',
  ])
}

/** Prints the warnings that the window would show on opening this campaign. */
export async function warnAfterOpen(app: App): Promise<void> {
  await warnOfTwoVersions(app)
  if (!hasUpgradeChanges(app)) return
  warn([
    'An update has corrected some figures. Call upgrade.changes to see who gains and loses, and upgrade.dismiss to stop this warning.',
  ])
}
