import { placesOf, type Phrase } from '../wording/folding.ts'
import { parseMarkdown } from './document.ts'
import type { Range } from './inlines.ts'
import { linksIn, replaceLinks } from './links.ts'
import { lineMarks } from './passages.ts'
import { plainText } from './plain-text.ts'

/** Plain words, some of them marked. It is never HTML. */
export type Excerpt = { text: string; marked: boolean }[]

const BEFORE = 50
const LENGTH = 180
/** How much of a long paragraph is parsed on each side of a place. */
const REACH = 300
/** Stands on both sides of a link while its line is parsed. */
const EDGE = '\uFDD2'

function marking(text: string, places: Range[]): Excerpt {
  const pieces: Excerpt = []
  let done = 0
  for (const { from, to } of places) {
    if (from < done) continue
    pieces.push({ text: text.slice(done, from), marked: false })
    pieces.push({ text: text.slice(from, to), marked: true })
    done = to
  }
  return [...pieces, { text: text.slice(done), marked: false }].filter((piece) => piece.text)
}

export function highlighted(text: string, phrases: Phrase[]): Excerpt {
  return marking(text, placesOf(phrases, text))
}

/** The stretch of a line around its first place, cut between words. */
function clipped(text: string, places: Range[]): Excerpt {
  const first = places[0] ?? { from: 0, to: 0 }
  let from = Math.max(0, first.from - BEFORE)
  if (from > 0) from += text.slice(from, first.from).indexOf(' ') + 1
  let to = Math.max(from + LENGTH, first.to)
  if (to < text.length) to -= /\s\S{0,20}$/.exec(text.slice(first.to, to))?.[0].length ?? 0
  const ellipsis = from > 0 ? '…' : ''
  const shift = ellipsis.length - from
  return marking(
    ellipsis + text.slice(from, to).toWellFormed() + (to < text.length ? '…' : ''),
    places
      .filter((place) => place.to <= to)
      .map((place) => ({ from: place.from + shift, to: place.to + shift })),
  )
}

const UNMARKED = /^[\p{L}\uFDD2][^*_~`\\[\]<&%=^\r]*$/u

/** Most lines hold nothing but words and links, and are spared the parser. */
function wordsOf(line: string): string {
  const rest = line.slice(lineMarks(line).length)
  const words = replaceLinks(rest, linksIn(rest), ({ label }) => label)
  return UNMARKED.test(words) ? words.trimEnd() : plainText(parseMarkdown(line))
}

/** The words of the line that a range is in, without its Markdown. */
function wordsAround(source: string, { from, to }: Range, edge = ''): string {
  const before = source
    .slice(Math.max(0, from - REACH), from)
    .split('\n')
    .at(-1)
  const [after] = source.slice(to, to + REACH).split('\n')
  const line = `${before}${edge}${source.slice(from, to)}${edge}${after}`
  const cells = line.replace(/^\s*\|(.*?)\|?\s*$/, (_, row: string) =>
    row.replace(/(?<!\\)\|/g, ' · '),
  )
  return wordsOf(cells).replace(/\s+/g, ' ')
}

/** The first line of some Markdown that has one of the phrases, or else its first line. */
export function excerptFor(source: string, phrases: Phrase[]): Excerpt {
  // The longest word says most, and is the least likely to be there by chance.
  const longestFirst = phrases.toSorted((a, b) => b.join('').length - a.join('').length)
  for (const phrase of longestFirst) {
    for (const { 0: stretch, index } of source.matchAll(/.{1,200}\S{0,60}/g)) {
      const [place] = placesOf([phrase], stretch)
      if (!place) continue
      const words = wordsAround(source, { from: index + place.from, to: index + place.to })
      const [start] = placesOf([phrase], words)
      if (!start) continue
      const places = placesOf(phrases, words).filter(({ from }) => from > start.from - BEFORE / 2)
      return clipped(words, places)
    }
  }
  return firstLineOf(source)
}

/** The first line that is not a heading. */
export function firstLineOf(source: string): Excerpt {
  const from = source.search(/^(?!#|> ?\[!\w+\]\s*$).*\p{L}/mu)
  return from < 0 ? [] : clipped(wordsAround(source, { from, to: from }), [])
}

/** A link in its sentence. */
export function mentionAt(source: string, link: Range): Excerpt {
  const [before = '', label = '', after = ''] = wordsAround(source, link, EDGE).split(EDGE)
  const place = { from: before.length, to: before.length + label.length }
  return clipped(before + label + after, [place])
}
