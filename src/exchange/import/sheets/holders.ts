import { plain } from '../../../campaign/names.ts'

const PARTY =
  /^(the )?(party|group|all|everyone|shared|company|pool|fund|(party|group|company)s? (fund|loot|treasury|purse)|unclaimed|nobody)$/

/** A holder as a sheet writes it. The party's fund, by any of its names, is empty. */
export function holderWritten(name: string): string {
  return PARTY.test(plain(name)) || !plain(name) ? '' : name
}
