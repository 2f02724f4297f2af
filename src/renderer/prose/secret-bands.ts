import { StateField, type EditorState, type Range } from '@codemirror/state'
import { Decoration, EditorView, WidgetType } from '@codemirror/view'
import { lineMarks, secretPassages, isBlockSecret, type Passage } from '../../markdown/passages.ts'
import { hidden, isBeingEdited } from './live-preview.ts'

/** Uses the same parser as the players' editions, so that what looks hidden really is. */
export const secrets = StateField.define<{ text: string; passages: Passage[] }>({
  create: findSecrets,
  update: (value, change) => (change.docChanged ? findSecrets(change.state) : value),
  provide: (field) =>
    EditorView.decorations.of((view) => {
      const { text, passages } = view.state.field(field)
      const { from, to } = view.viewport
      const inView = passages.filter((passage) => passage.to >= from && passage.from <= to)
      return Decoration.set(
        inView.flatMap((passage) => decorate(view, text, passage)),
        true,
      )
    }),
})

function findSecrets(state: EditorState): { text: string; passages: Passage[] } {
  const text = state.doc.toString()
  return { text, passages: secretPassages(text) }
}

class Label extends WidgetType {
  readonly text: string

  constructor(text: string) {
    super()
    this.text = text
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement('span'), {
      className: 'markdown-label',
      textContent: this.text,
    })
  }

  override ignoreEvent(): boolean {
    return false
  }
}

const label = Decoration.replace({ widget: new Label('GM only') })
const unclear = Decoration.widget({
  widget: new Label('GM only to the end: the marks do not pair up'),
  side: 1,
})
const band = Decoration.line({ class: 'markdown-band' })
const tint = Decoration.mark({ class: 'markdown-tint', attributes: { title: 'GM only' } })
const mark = Decoration.mark({ class: 'secret-mark' })

function decorate(view: EditorView, text: string, passage: Passage): Range<Decoration>[] {
  const { from, to, body } = passage
  const apart = isBlockSecret(text, passage)
  const ranges: Range<Decoration>[] = []
  for (let pos = Math.max(from, view.viewport.from); pos <= Math.min(to, view.viewport.to);) {
    const line = view.state.doc.lineAt(pos)
    const end = Math.min(to, line.to)
    // A line that also holds words for players is never a band.
    const whole = pos <= line.from + lineMarks(line.text).length && !text.slice(end, line.to).trim()
    if (apart && whole) ranges.push(band.range(line.from))
    else if (pos < end) ranges.push(tint.range(pos, end))
    pos = line.to + 1
  }
  if (passage.isUnclear) ranges.push(unclear.range(view.state.doc.lineAt(from).to))
  const opener = passage.isUnclear || isBeingEdited(view, from) ? mark : apart ? label : hidden
  if (from < body.from) ranges.push(opener.range(from, body.from))
  if (body.to < to) ranges.push((isBeingEdited(view, to) ? mark : hidden).range(body.to, to))
  return ranges
}
