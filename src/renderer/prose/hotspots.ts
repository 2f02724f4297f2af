// What in the text can be clicked, or reached with Alt+Enter: links, task boxes and inline widgets.
import { syntaxTree } from '@codemirror/language'
import { Facet, type EditorState, type Extension, type Range } from '@codemirror/state'
import { Decoration, EditorView, keymap, WidgetType } from '@codemirror/view'
import { isWebAddress, readAddress } from '../../markdown/inlines.ts'
import { findHeading } from '../../markdown/links.ts'
import { readWikilink } from '../../markdown/wikilinks.ts'
import { isRepeatedPress } from '../ui/repeats.ts'
import { follow, linkLook, type Destinations } from './destinations.svelte.ts'
import { withWidgets } from './inline-widgets.ts'
import { isTouched } from './live-preview.ts'

export const destinations = Facet.define<Destinations, Destinations | undefined>({
  combine: ([known]) => known,
})

interface Hotspot {
  from: number
  to: number
  look: Decoration
  activate(view: EditorView): unknown
}

class TaskBox extends WidgetType {
  readonly done: boolean

  constructor(done: boolean) {
    super()
    this.done = done
  }

  override eq(other: TaskBox): boolean {
    return other.done === this.done
  }

  toDOM(view: EditorView): HTMLElement {
    const box = document.createElement('input')
    Object.assign(box, { type: 'checkbox', checked: this.done, tabIndex: -1, ariaLabel: 'Done' })
    box.onmousedown = (event) => event.preventDefault()
    box.onclick = () => toggleTask(view, view.posAtDOM(box), this.done)
    return box
  }
}

function toggleTask(view: EditorView, from: number, done: boolean): void {
  view.dispatch({ changes: { from: from + 1, to: from + 2, insert: done ? ' ' : 'x' } })
}

export function showHeading(view: EditorView, heading: string): void {
  const anchor = findHeading(view.state.doc.toString(), heading)
  if (anchor === undefined) return
  const effects = EditorView.scrollIntoView(anchor, { y: 'start', yMargin: 24 })
  view.dispatch({ selection: { anchor }, effects })
}

const spot = (attributes: Record<string, string>): Decoration =>
  Decoration.mark({ attributes: { ...attributes, 'data-hotspot': '' } })

function hotspotsIn(state: EditorState, range: { from: number; to: number }): Hotspot[] {
  const spots: Hotspot[] = []
  const code: (typeof range)[] = []
  syntaxTree(state).iterate({
    ...range,
    enter({ name, from, to, node }) {
      if (name === 'FencedCode') code.push({ from, to })
      else if (name === 'TaskMarker') {
        const done = /x/i.test(state.sliceDoc(from, to))
        const look = Decoration.replace({ widget: new TaskBox(done) })
        spots.push({ from, to, look, activate: (view) => toggleTask(view, from, done) })
      } else if (name === 'Wikilink') {
        const link = readWikilink(state.sliceDoc(from, to))
        if (link.picture) return void code.push({ from, to })
        const look = spot(linkLook(link, state.facet(destinations)?.get(link.target)))
        const activate = (view: EditorView) =>
          link.target ? follow(link) : showHeading(view, link.heading ?? '')
        spots.push({ from, to, look, activate })
      } else if (name === 'URL') {
        const address = readAddress(state.sliceDoc(from, to)).replace(/^www\./i, 'https://$&')
        if (!isWebAddress(address)) return
        const whole = node.parent?.name === 'Link' ? node.parent : node
        const activate = () => window.open(address, '_blank', 'noreferrer')
        spots.push({
          from: whole.from,
          to: whole.to,
          look: spot({ class: '', title: address }),
          activate,
        })
      }
    },
  })
  const taken = [...spots, ...code]
  for (const { text, widget, from: offset } of withWidgets(state.sliceDoc(range.from, range.to))) {
    const [from, to] = [range.from + offset, range.from + offset + text.length]
    if (!widget || taken.some((other) => other.from < to && from < other.to)) continue
    const look = spot({ class: 'markdown-widget', title: widget.describe(text) })
    spots.push({ from, to, look, activate: () => widget.activate(text) })
  }
  return spots
}

function hotspotAt(state: EditorState, pos: number): Hotspot | undefined {
  const { from, to } = state.doc.lineAt(pos)
  return hotspotsIn(state, { from, to }).findLast((each) => each.from <= pos && pos <= each.to)
}

function activateAtCaret(view: EditorView): boolean {
  const { head } = view.state.selection.main
  const line = view.state.doc.lineAt(head)
  const box = line.text.search(/\[[ xX]\]/)
  const found = hotspotAt(view.state, head) ?? (box >= 0 && hotspotAt(view.state, line.from + box))
  if (found) found.activate(view)
  return Boolean(found)
}

function activateAtPointer(event: MouseEvent, view: EditorView): boolean {
  const mark = (event.target as Element).closest('[data-hotspot]')
  const found = mark && event.button === 0 && hotspotAt(view.state, view.posAtDOM(mark))
  if (!found || event.shiftKey) return false
  // With the caret inside a link, a plain click is for editing it.
  const { head } = view.state.selection.main
  const isEditing = view.hasFocus && found.from < head && head < found.to
  if (isEditing && !event.ctrlKey && !event.metaKey) return false
  if (!isRepeatedPress()) found.activate(view)
  return true
}

export const hotspots: Extension = [
  EditorView.decorations.of((view) => {
    const ranges = view.visibleRanges
      .flatMap((range) => hotspotsIn(view.state, range))
      .flatMap(({ from, to, look }): Range<Decoration>[] =>
        look.spec.widget && isTouched(view, { from, to }) ? [] : [look.range(from, to)],
      )
    return Decoration.set(ranges, true)
  }),
  EditorView.domEventHandlers({ mousedown: activateAtPointer }),
  keymap.of([{ key: 'Alt-Enter', run: activateAtCaret }]),
]
