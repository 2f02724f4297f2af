import type { ListedBackup } from '../../campaign/backups/listing.ts'
import { counted } from '../../wording/words.ts'

export const REASONS: Record<ListedBackup['reason'], string> = {
  opening: 'On opening',
  closing: 'On closing',
  daily: 'Daily',
  manual: 'Made by you',
  latest: 'While in use',
  migration: 'Before an upgrade',
  import: 'Before an import',
  rescued: 'Set aside when the file failed',
  replaced: 'This computer’s version, when there were two',
  incoming: 'The file’s version, when there were two',
}

export function contentsOf({ sessions, lastChange }: ListedBackup): string {
  const played = counted(sessions, 'session')
  return lastChange ? `${played}. Last change: ${lastChange}` : played
}

export function sizeOf({ bytes }: ListedBackup): string {
  return `${Math.max(0.1, bytes / 1e6).toFixed(1)} MB`
}
