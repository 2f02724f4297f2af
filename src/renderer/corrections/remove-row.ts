import { offerUndo } from '../backend/undo.ts'
import { tryCorrect } from './correct.ts'

/** Removes a row, and offers to undo it. */
export async function removeRow(
  name: 'sessions.remove' | 'loot.remove' | 'foes.remove' | 'awards.removeBonus',
  id: number,
): Promise<boolean> {
  const removed = await tryCorrect(name, { id })
  if (removed) await offerUndo()
  return removed
}
