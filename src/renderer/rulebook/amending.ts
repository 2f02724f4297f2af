import type { Input, Output } from '../../api/table.ts'

export type Rules = Output<'rules.get'>
export type Book = Output<'rules.book'>
export type Reach = NonNullable<Input<'rules.saveClass'>['from']>

/** What every dialog that changes the rules is given. */
export interface RuleDialogProps {
  rules: Rules
  /** When the change takes effect. The dialog asks, if this is absent. */
  from?: Reach
  onclose: () => void
  onsaved?: (id: string) => unknown
}

/** The entries that are not archived, plus any archived ones that are in `chosen`. */
export function offered(
  entries: { id: string; name: string; archived?: boolean }[],
  chosen: string[] = [],
): { value: string; label: string }[] {
  return entries
    .filter(({ id, archived }) => !archived || chosen.includes(id))
    .map(({ id, name }) => ({ value: id, label: name }))
}
