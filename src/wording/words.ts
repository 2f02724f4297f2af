import Fraction from 'fraction.js'

/** A fraction, one written out such as "100/3", or a float that was one before it was sent. */
type Figure = Fraction | string | number

function exactly(value: Figure): Fraction {
  return new Fraction(typeof value === 'number' ? value.toFixed(6) : value)
}

const GLYPHS: Record<string, string> = {
  '1/2': '½',
  '1/3': '⅓',
  '2/3': '⅔',
  '1/4': '¼',
  '3/4': '¾',
  '1/5': '⅕',
  '1/6': '⅙',
  '5/6': '⅚',
  '1/8': '⅛',
}

function grouped(digits: string): string {
  return digits.replace(/\B(?=(\d{3})+$)/g, ',')
}

/** 1482.75 as "1,482.75". What four decimals cannot hold is shown to two, after a "≈". */
export function figure(value: Figure): string {
  if (Number.isSafeInteger(value)) return grouped(String(value)).replace('-', '−')
  const exact = exactly(value)
  const fits = exact.mul(10_000).d === 1n
  const [whole = '0', decimals] = (fits ? exact : exact.round(2)).abs().toString().split('.')
  const digits = grouped(whole) + (decimals ? `.${decimals.padEnd(2, '0')}` : '')
  return `${fits ? '' : '≈'}${exact.lt(0) ? '−' : ''}${digits}`
}

/** 7/2 as "3½": how shares are written. */
export function mixed(value: Figure): string {
  const exact = new Fraction(value)
  const whole = exact.floor()
  if (whole.equals(exact)) return figure(whole)
  const part = exact.sub(whole).toFraction()
  if (whole.equals(0)) return GLYPHS[part] ?? part
  return figure(whole) + (GLYPHS[part] ?? ` ${part}`)
}

export function signed(value: number): string {
  return value < 0 ? figure(value) : `+${figure(value)}`
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`
}

/** "3 × moonstone", or the name alone for one. */
export function lotText(quantity: number, name: string): string {
  return quantity === 1 ? name : `${figure(quantity)} × ${name}`
}

/** "Aldric, Brenna and Osric". */
export function listed(words: readonly (string | number)[], joiner: 'and' | 'or' = 'and'): string {
  if (words.length < 2) return words.join('')
  return `${words.slice(0, -1).join(', ')} ${joiner} ${words.at(-1)}`
}
