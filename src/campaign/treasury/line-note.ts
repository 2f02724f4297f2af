import type { Entry } from './entries.ts'

/** A line's note, unless it is the award's own, which only says again that this is a share. */
export function noteOn({ source, kind, memo }: Entry): string {
  return source === 'award' && kind === 'share' ? '' : memo
}
