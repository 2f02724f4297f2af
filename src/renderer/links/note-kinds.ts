import FileText from '@lucide/svelte/icons/file-text'
import Flag from '@lucide/svelte/icons/flag'
import MapPin from '@lucide/svelte/icons/map-pin'
import Spline from '@lucide/svelte/icons/spline'
import UserRound from '@lucide/svelte/icons/user-round'
import type { NoteKind } from '../../campaign/notes/note.ts'
import type { Icon } from '../ui/types.ts'

export type { NoteKind }

export const KINDS: Record<NoteKind, { name: string; icon: Icon }> = {
  person: { name: 'Person', icon: UserRound },
  place: { name: 'Place', icon: MapPin },
  faction: { name: 'Faction', icon: Flag },
  thread: { name: 'Thread', icon: Spline },
  plain: { name: 'Note', icon: FileText },
}

export const KIND_NAMES = Object.keys(KINDS) as NoteKind[]
