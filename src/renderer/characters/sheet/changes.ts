import type { Fact, SheetView } from '../../../rules/advancement/sheet-view.ts'

export interface MarkedFact extends Fact {
  changed: boolean
  /** What it read before, if it was there and has changed. */
  was?: string
}

/** Marks a text that differs from what it was. With nothing `before`, none has changed. */
export function markOf(
  text: string,
  was: string | undefined,
  before: unknown,
): Omit<MarkedFact, 'label'> {
  return before && was !== text ? { text, changed: true, was } : { text, changed: false }
}

export function marked(facts: Fact[], before?: Fact[]): MarkedFact[] {
  return facts.map(({ label, text }) => ({
    label,
    ...markOf(text, before?.find((old) => old.label === label)?.text, before),
  }))
}

/** Class, title, hit points and the sheet's other figures, for a preview. */
export function summaryOf({ classText, title, hp, figures }: SheetView): Fact[] {
  return [
    { label: 'Class', text: classText },
    ...(title ? [{ label: 'Title', text: title }] : []),
    { label: hp.name, text: String(hp.total) },
    ...figures,
  ]
}
