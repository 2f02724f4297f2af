import Dices from '@lucide/svelte/icons/dices'
import type { PaletteEntry } from '../extensions/types.ts'
import { rollAndToast } from './roll.ts'

/** Loose on purpose: dice that cannot be rolled should say why, and not vanish from the list. */
const DICE =
  /^(?:\/?r(?:oll)? )?((?=.*(?:d[\d%]|\ddf|\bdf\b|adv|dis))(?:(?:with |at )?(?:(?:dis)?adv(?:antage)?|dis)\b|(?<=[\d!%])ro?|(?<=d)f|[\d\sdkhl%(),+\-−–×x*/÷!<=])+)$/i

export default async function entries(typed: string): Promise<PaletteEntry[]> {
  const dice = DICE.exec(typed)?.[1]
  if (!dice) return []
  return [
    { group: 'Dice', label: typed, detail: 'Roll', icon: Dices, action: () => rollAndToast(dice) },
  ]
}
