import { act } from '../backend/act.ts'
import { offerUndo } from '../backend/undo.ts'

/** Removes a row, and offers to undo it. */
export async function removeRow(
  name: 'sessions.remove' | 'loot.remove' | 'foes.remove' | 'awards.removeBonus' | 'events.remove',
  id: number,
): Promise<boolean> {
  const removed = (await act(name, { id })) !== undefined
  if (removed) await offerUndo()
  return removed
}
