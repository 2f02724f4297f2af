import { registry } from '../extensions/registry.ts'
import type { InlineWidget } from '../extensions/types.ts'

export interface Stretch {
  text: string
  from: number
  widget?: InlineWidget
}

/** A line of text, parted wherever a widget claims some of it. */
export function withWidgets(text: string, widgets = registry.inlineWidgets): Stretch[] {
  const claims = widgets
    .flatMap((widget) =>
      Array.from(text.matchAll(widget.pattern), (m) => ({ text: m[0], from: m.index, widget })),
    )
    .sort((a, b) => a.from - b.from)
  const stretches: Stretch[] = []
  let done = 0
  for (const claim of claims) {
    if (claim.from < done) continue
    stretches.push({ text: text.slice(done, claim.from), from: done }, claim)
    done = claim.from + claim.text.length
  }
  return [...stretches, { text: text.slice(done), from: done }].filter((stretch) => stretch.text)
}
