import { secretPassages } from '../../markdown/passages.ts'
import { label, shortText } from '../inputs.ts'

export const NO_SECRETS =
  'Players see the names of finds and foes, so these cannot hold a secret (%%…%% or [!gm]). Keep it in the recap or a note.'

export const NO_LINKS =
  'Players see the names of finds and foes, so these keep only the words of a link.'

export function holdsSecret(text: string): boolean {
  return secretPassages(text).length > 0
}

/** The name of an item or a foe, which is printed for players just as it stands. */
export const openName = label.refine((name) => !holdsSecret(name), NO_SECRETS)
/** The same, where it may be left empty. */
export const openText = shortText.refine((name) => !holdsSecret(name), NO_SECRETS)
