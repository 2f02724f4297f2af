import type { FileAlarm } from '../../api/features/backups.ts'

interface Wording {
  title: string
  /** What to do next: `offer` when there is a backup to restore, and `advice` when there is none. */
  offer?: string
  advice?: string
  /** The button that takes the offer. */
  accept?: string
}

const RESTORING = 'It opens as a new file, and this one is left alone.'
const NO_BACKUP =
  'This computer has no good backup of it. If the file was moved or renamed, put it back and open it again. Otherwise look for an earlier version in your sync service or your own backups, or ask whoever sent it for another copy.'

const WORDINGS: Partial<Record<FileAlarm['trouble'], Wording>> = {
  missing: {
    title: 'The campaign is not there',
    offer: 'If you moved it, open it from its new place. If it is lost, restore its last backup.',
    advice: 'If you moved it, open it from its new place. If it is on a drive, connect that first.',
  },
  foreign: {
    title: 'That is not a campaign',
    advice: 'Choose a .hoard file that Hoardbook made. This one has not been touched.',
  },
  damaged: {
    title: 'The campaign is damaged',
    offer: `You can go on from the last good backup. ${RESTORING}`,
    advice: NO_BACKUP,
  },
  altered: {
    title: 'The campaign has been altered',
    offer: `You can go on from the last good backup. ${RESTORING}`,
    advice: NO_BACKUP,
  },
  newer: {
    title: 'The campaign needs a newer Hoardbook',
    advice: 'The file has not been touched.',
  },
  moved: {
    title: 'The campaign’s file has gone',
    offer:
      'Put it back and Hoardbook carries on, or close it and open it from its new place. Your work has also been set aside, and can be saved as a new file.',
    advice: 'Put it back and Hoardbook carries on, or close it and open it from its new place.',
    accept: 'Save as a new file',
  },
  replaced: {
    title: 'There are now two versions',
    offer:
      'The file now holds another campaign, which is open. The one that was here is kept, and opens as a new file.',
    advice:
      'The other version is open now. This computer’s could not be kept, since no backup of it had been made. Look for it in your sync service’s earlier versions.',
    accept: 'Open this computer’s version',
  },
}

export function wordingOf({ trouble, backup, isHalted }: FileAlarm): {
  title: string
  advice: string | undefined
  accept: string
  decline: string
} {
  const {
    title = 'The campaign cannot be reached',
    offer,
    advice,
    accept,
  } = WORDINGS[trouble] ?? {}
  const otherwise =
    trouble === 'replaced' ? 'Go on with the other version' : backup ? 'Not now' : 'OK'
  return {
    title,
    advice: backup ? (offer ?? `Your work has been set aside. ${RESTORING}`) : advice,
    accept: accept ?? 'Restore this backup',
    decline: isHalted ? 'Close the campaign' : otherwise,
  }
}
