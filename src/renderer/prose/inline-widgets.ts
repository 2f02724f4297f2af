import { registry } from '../extensions/registry.ts'
import type { InlineWidget } from '../extensions/types.ts'

export interface Segment {
  text: string
  from: number
  widget?: InlineWidget
}

/** Splits a line of text into plain segments and those that match a widget. */
export function withWidgets(text: string, widgets = registry.inlineWidgets): Segment[] {
  const claims = widgets
    .flatMap((widget) =>
      Array.from(text.matchAll(widget.pattern), (m) => ({ text: m[0], from: m.index, widget })),
    )
    .sort((a, b) => a.from - b.from)
  const segments: Segment[] = []
  let done = 0
  for (const claim of claims) {
    if (claim.from < done) continue
    segments.push({ text: text.slice(done, claim.from), from: done }, claim)
    done = claim.from + claim.text.length
  }
  return [...segments, { text: text.slice(done), from: done }].filter((segment) => segment.text)
}
