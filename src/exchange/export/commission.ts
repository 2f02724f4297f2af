import type { Audience } from '../../campaign/players/audience.ts'
import type { Tell } from '../../campaign/progress.ts'

/** Whom an export is for, and who is watching it being made. */
export interface Commission extends Audience {
  tell?: Tell
}
