const days = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeZone: 'UTC' })
const moments = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })
const times = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' })
// Grouped as the core writes its own figures, so that one screen never mixes two styles.
const numbers = new Intl.NumberFormat('en-US')
const decimals = new Intl.NumberFormat('en-US', {
  minimumFractionDigits: 2,
  maximumFractionDigits: 4,
  trailingZeroDisplay: 'stripIfInteger',
})

/** A calendar day such as "2026-12-12" in the GM's own style, the same in every time zone. */
export function formatDay(day: string): string {
  return days.format(new Date(day))
}

export function formatMoment(moment: number | string): string {
  return moments.format(new Date(moment))
}

export function formatTime(moment: number): string {
  return times.format(moment)
}

/** The GM's own calendar day, as a date field holds it. */
export function today(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

/** As the core's `figure` writes it, so that a number reads the same on any screen and in a PDF. */
export function formatNumber(value: number): string {
  if (Number.isInteger(value)) return numbers.format(value).replace('-', '−')
  const rounded = Number(value.toFixed(4))
  const fits = Math.abs(value - rounded) < 1e-8
  const digits = decimals.format(fits ? rounded : Number(value.toFixed(2)))
  return (fits ? '' : '≈') + digits.replace('-', '−')
}

export function formatSigned(value: number): string {
  return (value < 0 ? '' : '+') + formatNumber(value)
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`
}

/** "3 × moonstone", or the name alone for one. */
export function formatLot(quantity: number, name: string): string {
  return quantity === 1 ? name : `${formatNumber(quantity)} × ${name}`
}
