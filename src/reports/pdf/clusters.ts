/** In code points. Unicode's stream-safe text allows a letter 30 accents, and no emoji has as many. */
const LONGEST_CLUSTER = 32
const BEYOND_ASCII = new RegExp(`\\P{ASCII}{${LONGEST_CLUSTER},1000}`, 'gu')
const HEAP = new RegExp(`(\\p{M}{${LONGEST_CLUSTER - 1}})\\p{M}+`, 'gu')
const GRAPHEMES = new Intl.Segmenter('en', { granularity: 'grapheme' })

function clipped({ segment }: Intl.SegmentData): string {
  if (segment.length <= LONGEST_CLUSTER) return segment
  const points = [...segment]
  return points.length > LONGEST_CLUSTER ? `${points.slice(0, LONGEST_CLUSTER).join('')}…` : segment
}

/** For a text that is yet to be divided, in which one heap of accents would become many. */
export function withFewAccents(text: string): string {
  return text.replace(HEAP, '$1…')
}

/**
 * Cuts short any one character that is built of too many parts, such as a letter under a heap of
 * accents. Typst's memory goes with their square, and at 64 KB it ends the whole process.
 */
export function withShortClusters(text: string): string {
  return text.replace(BEYOND_ASCII, (run) => Array.from(GRAPHEMES.segment(run), clipped).join(''))
}
