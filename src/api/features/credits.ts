import { nothing } from '../../campaign/inputs.ts'
import type { Credit } from '../credits.ts'
import { task } from '../procedure.ts'

export const credits = {
  'app.credits': task(
    "Where each game's library is from, and its licence",
    nothing,
    async (): Promise<Credit[]> => (await import('../credits.ts')).credits(),
  ),
}
