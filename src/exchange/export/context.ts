import type { Audience } from '../../campaign/players/audience.ts'
import type { Tell } from '../../campaign/progress.ts'

/** What an export is built from, and where it reports its progress. */
export interface ExportContext extends Audience {
  tell?: Tell
}
