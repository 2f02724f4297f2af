import { typedNumber } from '../../wording/typed-number.ts'
import { figure } from '../../wording/words.ts'

export interface Limits {
  min?: number
  max?: number
  required?: boolean
}

/** Why a field's text is no whole number within its limits, if it is not. */
export function numberFault(text: string, { min, max, required }: Limits): string | undefined {
  if (!text.trim()) return required ? 'Give a number.' : undefined
  const number = typedNumber(text)
  if (number === undefined) return `“${text.trim()}” is not one number. Type one, such as 12.`
  if (!Number.isInteger(number)) return 'Give a whole number.'
  if (min !== undefined && number < min) return `Give ${figure(min)} or more.`
  if (max !== undefined && number > max) return `Give ${figure(max)} or less.`
  return undefined
}
