import { withoutSecrets } from '../../markdown/secrets.ts'
import { GM_KIND } from '../../markdown/syntax.ts'

const SECRET_MARK = new RegExp(`%%|!${GM_KIND}`, 'i')

/** A quick test, which spares most texts the parser. */
export const mayHoldSecret = (text: string): boolean => SECRET_MARK.test(text)

/** A text without its secrets, or `standIn` if nothing else is left of it. */
export function redact(text: string, standIn = ''): string {
  return mayHoldSecret(text) ? withoutSecrets(text) || standIn : text
}
