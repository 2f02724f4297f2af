import Archive from '@lucide/svelte/icons/archive'
import ArchiveRestore from '@lucide/svelte/icons/archive-restore'
import Copy from '@lucide/svelte/icons/copy'
import { matches } from '../../wording/matching.ts'
import type { PaletteEntry } from '../extensions/types.ts'
import { BACKUPS_HREF } from '../links/history.ts'
import { backUpNow, saveCopy } from './actions.ts'

const entries: PaletteEntry[] = [
  { group: 'Actions', label: 'Back up now', icon: Archive, action: backUpNow },
  { group: 'Actions', label: 'Save a copy', icon: Copy, action: saveCopy },
  {
    group: 'Actions',
    label: 'Restore a backup',
    icon: ArchiveRestore,
    href: BACKUPS_HREF,
  },
]

export default async function (typed: string): Promise<PaletteEntry[]> {
  return typed ? entries.filter(({ label }) => matches(typed, label)) : []
}
