import { figure } from '../../wording/words.ts'
import { act } from '../backend/act.ts'
import { toast } from '../toasts/toasts.svelte.ts'

/** Rolls dice, and shows the total and each die in a toast. */
export async function rollAndToast(text: string): Promise<void> {
  const rolled = (await act('dice.roll', { text }))?.value
  if (rolled) toast(`${rolled.expression} = ${figure(rolled.total)}\n${rolled.working}`)
}
