// A table is drawn as one until the caret enters it, and is then its Markdown.
import { syntaxTree } from '@codemirror/language'
import {
  StateEffect,
  StateField,
  type EditorState,
  type Extension,
  type Range,
} from '@codemirror/state'
import { Decoration, EditorView, keymap, type DecorationSet } from '@codemirror/view'
import { mount } from 'svelte'
import { parseMarkdown } from '../../markdown/document.ts'
import Markdown from './Markdown.svelte'
import { Mounted } from './mounted.ts'
import { secrets } from './secret-bands.ts'

const focusMoved = StateEffect.define<boolean>()

/** Puts the caret at the end of the words in the cell that was clicked. */
function editCell(view: EditorView, table: HTMLElement, event: MouseEvent): void {
  const clicked = event.target as Element
  if (clicked.closest('a, button')) return
  event.preventDefault()
  const { doc } = view.state
  const row = clicked.closest('tr')?.rowIndex ?? 0
  const column = clicked.closest<HTMLTableCellElement>('td, th')?.cellIndex ?? 0
  // The rule under the header is a line but no row.
  const line = doc.line(doc.lineAt(view.posAtDOM(table)).number + (row && row + 1))
  const cells = new RegExp(`^[\\s>]*\\|?(?:(?:\\\\.|[^|])*\\|){${column}}(?:\\\\.|[^|])*`)
  view.focus()
  view.dispatch({
    selection: { anchor: line.from + (cells.exec(line.text)?.[0] ?? line.text).trimEnd().length },
  })
}

function drawn(source: string, isSecret: boolean): Decoration {
  const widget = new Mounted(`${isSecret} ${source}`, 'div', (target, view) => {
    target.className = isSecret ? 'table markdown-band' : 'table'
    target.onmousedown = (event) => editCell(view, target, event)
    const blocks = parseMarkdown(source.replace(/^[ \t>]+/gm, ''))
    return mount(Markdown, { target, props: { blocks } })
  })
  return Decoration.replace({ widget, block: true })
}

function tablesIn(state: EditorState, focused: boolean): DecorationSet {
  const ranges: Range<Decoration>[] = []
  const { anchor, head } = state.selection.main
  syntaxTree(state).iterate({
    enter({ name, from: start, to }) {
      if (name !== 'Table') return name !== 'Paragraph'
      const { from } = state.doc.lineAt(start)
      const isIn = (pos: number): boolean => from <= pos && pos <= to
      const crossing = state
        .field(secrets)
        .passages.filter((p) => p.from < to && p.to > from && !(isIn(p.from) && isIn(p.to)))
      // One that a secret covers only in part stays as text, where the edge can be seen.
      const isWhole = crossing.every((p) => p.from <= from && p.to >= to)
      const ownsLines = /^[\s>]*$/.test(state.sliceDoc(from, start))
      if (isWhole && ownsLines && !(focused && [anchor, head].some(isIn))) {
        ranges.push(drawn(state.sliceDoc(from, to), crossing.length > 0).range(from, to))
      }
      return false
    },
  })
  return Decoration.set(ranges)
}

const field = StateField.define<{ focused: boolean; tables: DecorationSet }>({
  create: (state) => ({ focused: false, tables: tablesIn(state, false) }),
  update(value, { state, effects }) {
    const focused = effects.findLast((effect) => effect.is(focusMoved))?.value ?? value.focused
    return { focused, tables: tablesIn(state, focused) }
  },
  provide: (self) => EditorView.decorations.from(self, ({ tables }) => tables),
})

/** The arrow keys would otherwise leap over a drawn table. */
function stepInto(down: boolean): (view: EditorView) => boolean {
  return (view) => {
    const { main } = view.state.selection
    const line = view.state.doc.lineAt(main.head)
    const landing = view.moveVertically(main, down).head
    const anchor = down ? line.to + 1 : line.from - 1
    let isTable = false
    view.state.field(field).tables.between(anchor, anchor, () => void (isTable = true))
    if (!isTable || (line.from <= landing && landing <= line.to && landing !== main.head))
      return false
    view.dispatch({ selection: { anchor }, scrollIntoView: true })
    return true
  }
}

export const tables: Extension = [
  field,
  EditorView.focusChangeEffect.of((_, focused) => focusMoved.of(focused)),
  keymap.of([
    { key: 'ArrowDown', run: stepInto(true) },
    { key: 'ArrowUp', run: stepInto(false) },
  ]),
]
