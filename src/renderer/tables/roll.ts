import type { TableRoll } from '../../campaign/tables/rolling.ts'
import type { TableRef } from '../../campaign/tables/stored.ts'
import { parseMarkdown } from '../../markdown/document.ts'
import { plainText } from '../../markdown/plain-text.ts'
import { act } from '../backend/act.ts'
import { toast } from '../toasts/toasts.svelte.ts'

export function wordsOf(result: string): string {
  return plainText(parseMarkdown(result))
}

/** "d6 [4] · 2d6 [1, 5] on Gems". */
export function facesText({ rolls }: TableRoll): string {
  return rolls
    .map(
      ({ expression, working, table }, n) =>
        `${expression} ${working}${n > 0 && table ? ` on ${table}` : ''}`,
    )
    .join(' · ')
}

export async function rollTableAndToast({ id, name }: TableRef): Promise<void> {
  const rolled = (await act('tables.roll', { id }))?.value
  if (rolled) toast(`${name}: ${wordsOf(rolled.result)}\n${facesText(rolled)}`)
}
