import type { SheetField } from '../../campaign/play/fields.ts'
import type { Remark } from '../context.ts'

/** Such as "Alignment: Lawful". A field that is empty has none. */
export function fieldRemark({ name, shared }: SheetField, value = ''): Remark[] {
  return value ? [{ text: `${name}: ${value}`, secret: !shared }] : []
}
