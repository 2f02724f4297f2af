import { syntaxTree } from '@codemirror/language'
import type { Range } from '@codemirror/state'
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view'
import type { SyntaxNode } from '@lezer/common'
import { readWikilink } from '../../markdown/wikilinks.ts'

export const hidden = Decoration.replace({})

/** Marks show only on a line that holds an end of the selection. */
export function isBeingEdited(view: EditorView, pos: number): boolean {
  const { from, to } = view.state.doc.lineAt(pos)
  const { anchor, head } = view.state.selection.main
  return view.hasFocus && [anchor, head].some((end) => from <= end && end <= to)
}

/** A link shows its marks only at the caret, so that the others on its line can be clicked. */
export function isTouched(view: EditorView, { from, to }: { from: number; to: number }): boolean {
  const { anchor, head } = view.state.selection.main
  return view.hasFocus && [anchor, head].some((end) => from <= end && end <= to)
}

const STYLES: Record<string, Decoration> = {
  Emphasis: Decoration.mark({ tagName: 'em' }),
  StrongEmphasis: Decoration.mark({ tagName: 'strong' }),
  Strikethrough: Decoration.mark({ tagName: 's' }),
  Highlight: Decoration.mark({ tagName: 'mark' }),
  InlineCode: Decoration.mark({ class: 'markdown-code' }),
  TableDelimiter: Decoration.mark({ class: 'mark' }),
  TaskMarker: Decoration.mark({ class: 'mark' }),
}
const LINE_STYLES: Record<string, string> = {
  FencedCode: 'markdown-code',
  Table: 'markdown-code',
  HorizontalRule: 'rule',
}
const faint = Decoration.mark({ class: 'mark' })
const link = Decoration.mark({ class: 'markdown-link' })
const picture = Decoration.mark({ class: 'markdown-picture' })
const footnote = Decoration.mark({ class: 'markdown-footnote' })
const bullet = Decoration.mark({ class: 'list-mark bullet' })
const numeral = Decoration.mark({ class: 'list-mark' })

/** Styles the text in view as it will read, one syntax node at a time. */
class Preview {
  readonly ranges: Range<Decoration>[] = []
  readonly view: EditorView

  constructor(view: EditorView) {
    this.view = view
  }

  visit(node: SyntaxNode): void {
    const { name, from, to } = node
    const level = /Heading(\d)$/.exec(name)?.[1]
    const lineStyle = level ? `markdown-heading markdown-heading-${level}` : LINE_STYLES[name]
    if (lineStyle) this.styleLines(node, lineStyle)
    if (STYLES[name]) this.style(STYLES[name], from, to)
    switch (name) {
      case 'EmphasisMark':
      case 'StrikethroughMark':
      case 'HighlightMark':
      case 'BlockId':
      case 'CodeMark':
      case 'HorizontalRule':
        return this.hideMarks(from, to)
      case 'HeaderMark':
      case 'QuoteMark':
        return this.hideMarks(from, this.pastSpace(to))
      case 'Escape':
        return this.hideMarks(from, from + 1)
      case 'Blockquote':
        return this.quote(node)
      case 'ListMark':
        return this.listMark(node)
      case 'Wikilink':
        return this.wikilink(node)
      case 'FootnoteMark':
        return this.labelled(node, from + 2, to - 1, footnote)
      case 'FootnoteLabel':
        return this.labelled(node, from + 2, to - 2, footnote)
      case 'Link':
      case 'Image':
        return this.link(node)
      case 'URL':
        if (!node.matchContext(['Link']) && !node.matchContext(['Image']))
          this.style(link, from, to)
    }
  }

  private quote(node: SyntaxNode): void {
    const paragraph = node.getChild('Paragraph')
    const mark = paragraph?.getChild('CalloutMark')
    const isCallout = mark && mark.from === paragraph?.from
    this.styleLines(node, isCallout ? 'markdown-callout' : 'markdown-quote')
    if (isCallout) this.style(faint, mark.from, mark.to)
  }

  private listMark(node: SyntaxNode): void {
    const line = this.view.state.doc.lineAt(node.from)
    let depth = 0
    for (let up = node.parent; up; up = up.parent) if (up.name === 'ListItem') depth++
    const attributes = { class: 'item', style: `--depth: ${depth}` }
    this.ranges.push(Decoration.line({ attributes }).range(line.from))
    const indent = line.from + line.text.slice(0, node.from - line.from).trimEnd().length
    this.style(hidden, indent, node.from)
    const isTask = node.nextSibling?.name === 'Task'
    const look = node.to - node.from > 1 ? numeral : isTask ? hidden : bullet
    this.style(look, node.from, this.pastSpace(node.to))
  }

  private wikilink({ from, to }: SyntaxNode): void {
    const typed = this.view.state.sliceDoc(from, to)
    if (readWikilink(typed).picture) return this.style(faint, from, to)
    const label = from + Math.max(typed.indexOf('[') + 2, typed.indexOf('|') + 1)
    const marks = isTouched(this.view, { from, to }) ? faint : hidden
    this.style(marks, from, label)
    this.style(marks, to - 2, to)
  }

  private link(node: SyntaxNode): void {
    const [open, close, bracket] = node.getChildren('LinkMark')
    if (!open || !close || !bracket || open.to === close.from) return
    this.labelled(node, open.to, close.from, node.name === 'Image' ? picture : link)
  }

  private labelled(
    whole: { from: number; to: number },
    from: number,
    to: number,
    style: Decoration,
  ): void {
    this.hideMarks(whole.from, from)
    this.style(style, from, to)
    this.hideMarks(to, whole.to)
  }

  private hideMarks(from: number, to: number): void {
    const spansLines = to > this.view.state.doc.lineAt(from).to
    this.style(spansLines || isBeingEdited(this.view, from) ? faint : hidden, from, to)
  }

  private style(decoration: Decoration, from: number, to: number): void {
    if (from < to) this.ranges.push(decoration.range(from, to))
  }

  private styleLines({ from, to }: SyntaxNode, style: string): void {
    const { state, viewport } = this.view
    for (let pos = Math.max(from, viewport.from); pos <= Math.min(to, viewport.to);) {
      const line = state.doc.lineAt(pos)
      this.ranges.push(Decoration.line({ class: style }).range(line.from))
      pos = line.to + 1
    }
  }

  private pastSpace(pos: number): number {
    return this.view.state.sliceDoc(pos, pos + 1) === ' ' ? pos + 1 : pos
  }
}

export const livePreview = EditorView.decorations.of((view): DecorationSet => {
  const preview = new Preview(view)
  syntaxTree(view.state).iterate({ ...view.viewport, enter: ({ node }) => preview.visit(node) })
  return Decoration.set(preview.ranges, true)
})
