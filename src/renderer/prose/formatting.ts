import {
  EditorSelection,
  type EditorState,
  type Line,
  type StateCommand,
  type TransactionSpec,
} from '@codemirror/state'
import { lineMarks, passageSource, secretPassages } from '../../markdown/passages.ts'

function command(edit: (state: EditorState) => TransactionSpec | undefined): StateCommand {
  return ({ state, dispatch }) => {
    const spec = edit(state)
    if (spec) dispatch(state.update(spec, { scrollIntoView: true, userEvent: 'input' }))
    return spec !== undefined
  }
}

function linesIn({ doc }: EditorState, from: number, to: number): Line[] {
  const first = doc.lineAt(from).number
  const last = doc.lineAt(Math.max(from, to - 1)).number
  return Array.from({ length: last - first + 1 }, (_, index) => doc.line(first + index))
}

/** The part of a line within a range, less the line's own marks and any space at the edges. */
function wordsIn(line: Line, from: number, to: number): { from: number; to: number } {
  const marks = lineMarks(line.text).length
  const heading = /^#{1,6} /.exec(line.text.slice(marks))?.[0].length ?? 0
  const start = Math.max(from, line.from + marks + heading)
  const text = line.text.slice(start - line.from, to - line.from)
  const trimmed = start + text.length - text.trimStart().length
  return { from: trimmed, to: trimmed + text.trim().length }
}

/** Toggles one star (italic) or two (bold) around the selection, or the word at the cursor. */
function toggleStars(stars: 1 | 2): StateCommand {
  return command((state) => {
    const { main } = state.selection
    const mark = '*'.repeat(stars)
    const word = main.empty ? state.wordAt(main.head) : main
    const around = (from: number, to: number): boolean => {
      const before = /\**$/.exec(state.sliceDoc(Math.max(0, from - 3), from))?.[0].length ?? 0
      return (before & stars) > 0 && state.sliceDoc(to, to + stars) === mark
    }
    // After typing a bold word, the same keys carry on in plain text.
    const atClose = state.sliceDoc(main.head, main.head + stars) === mark
    if (main.empty && atClose && /[^\s*]/.test(state.sliceDoc(main.head - 1, main.head))) {
      return { selection: { anchor: main.head + stars } }
    }
    if (!word && !around(main.head, main.head)) {
      return {
        changes: { from: main.head, insert: mark + mark },
        selection: { anchor: main.head + stars },
      }
    }
    const spans = word
      ? linesIn(state, word.from, word.to)
          .map((line) => wordsIn(line, word.from, word.to))
          .filter(({ from, to }) => from < to)
      : [main]
    const changes = spans.flatMap(({ from, to }) =>
      around(from, to)
        ? [
            { from: from - stars, to: from },
            { from: to, to: to + stars },
          ]
        : [from, to].map((pos) => ({ from: pos, to: pos, insert: mark })),
    )
    return { changes }
  })
}

const LIST_MARK = /(?:[-+*]|\d+[.)])[ \t]+$/

const toggleList = command((state) => {
  const { from, to } = state.selection.main
  const lines = linesIn(state, from, to)
    .filter((line, _, all) => all.length === 1 || line.text.trim())
    .map((line) => {
      const marks = lineMarks(line.text)
      return { end: line.from + marks.length, mark: LIST_MARK.exec(marks)?.[0] ?? '' }
    })
  const listed = lines.every(({ mark }) => mark)
  const changes = state.changes(
    lines.map(({ end, mark }) => ({
      from: end - mark.length,
      to: end,
      insert: listed ? '' : '- ',
    })),
  )
  return { changes, selection: state.selection.map(changes, 1) }
})

/** Hides the selected words or lines from players, or shows the secret that the cursor is in. */
const toggleSecret = command((state) => {
  const text = state.doc.toString()
  const passages = secretPassages(text)
  const { main } = state.selection
  const replace = (from: number, to: number, insert: string, short = 0): TransactionSpec => ({
    changes: { from, to, insert },
    selection: EditorSelection.cursor(from + insert.length - short),
  })
  const within = passages.find(({ from, to }) => from <= main.from && main.to <= to)
  if (within) return replace(within.from, within.to, passageSource(text, within).trim())

  // A secret is taken in whole or not at all, since splitting its marks would expose it.
  const widen = (range: { from: number; to: number }) => ({
    from: passages.find(({ from, to }) => from < range.from && range.from < to)?.from ?? range.from,
    to: passages.find(({ from, to }) => from < range.to && range.to < to)?.to ?? range.to,
  })
  const chosen = widen(main)
  const lines = linesIn(state, chosen.from, chosen.to)
  const [first = state.doc.line(1), last = first] = [lines[0], lines.at(-1)]
  if (
    !main.empty &&
    first === last &&
    !passages.some(({ from, to }) => from < chosen.to && chosen.from < to)
  ) {
    const { from, to } = wordsIn(first, chosen.from, chosen.to)
    return replace(from, to, `%%${text.slice(from, to)}%%`)
  }
  const { from, to } = widen({ from: first.from, to: last.to })
  const body = text.slice(from, to)
  const opensBlock = /^[#`|]/.test(body) || lineMarks(body).trim() !== ''
  // Without a blank line after it, the callout would run on into the next line.
  const gap = /^\n?[^\n]/.test(text.slice(to, to + 2)) ? '\n' : ''
  const callout = `> [!gm]${opensBlock ? '\n' : ' '}${body}`.replaceAll('\n', '\n> ')
  return replace(from, to, callout + gap, gap.length)
})

/** Enter repeats the line's list and quote marks, and on an empty item leaves the list or quote. */
export const continueMarks = command((state) => {
  const { from, to } = state.selection.main
  const line = state.doc.lineAt(from)
  const marks = lineMarks(line.text)
  if (!marks.trim() || from < line.from + marks.length) return undefined
  const box = LIST_MARK.test(marks) ? /^\[[ xX]\] /.exec(line.text.slice(marks.length)) : null
  if (line.text.slice(marks.length + (box ? 4 : 0)).trim()) {
    const next = marks
      .replace(/(?:[-+*]|\d+[.)])(?=[ \t]+\S)/g, (outer) => ' '.repeat(outer.length))
      .replace(/\d+/, (number) => String(Number(number) + 1))
    const insert = `\n${next}${box ? '[ ] ' : ''}`
    return { changes: { from, to, insert }, selection: { anchor: from + insert.length } }
  }
  // The blank line stops what is typed next from running on as part of the item or the secret.
  const outer = marks.replace(/\s*\S+\s*$/, '')
  const insert = `${outer}\n${outer && `${outer} `}`
  return {
    changes: { from: line.from, to: line.to, insert },
    selection: { anchor: line.from + insert.length },
  }
})

/** Keeps every line of a paste inside the quote or secret that it is pasted into. */
export function quotePaste(pasted: string, state: EditorState): string {
  const { from } = state.selection.main
  const marks = lineMarks(state.sliceDoc(state.doc.lineAt(from).from, from))
  if (!marks.includes('>')) return pasted
  return pasted.replace(/\r\n?|\n/g, `\n${marks.replace(/[^>\s]/g, ' ')}`)
}

export const formatting = {
  bold: toggleStars(2),
  italic: toggleStars(1),
  list: toggleList,
  secret: toggleSecret,
}
