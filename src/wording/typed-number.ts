const NUMBER = /^[-+]?(?:(?:\d+|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?: \d{3})+)(?:\.\d+)?|\.\d+)$/

/**
 * The number that was typed, as a table would print it: "1,500", "−3" or "+2". Anything else, such
 * as "12/15" or "1,5", gives undefined: no part of it is dropped to make it fit.
 */
export function typedNumber(text: string): number | undefined {
  const plain = text.trim().replace(/^[−–]/, '-').replace(/\s/g, ' ')
  // Adding 0 turns −0 into 0.
  const number = NUMBER.test(plain) ? Number(plain.replace(/[, ]/g, '')) + 0 : NaN
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : undefined
}

/** `typedNumber`, if that is whole. */
export function typedWhole(text: string): number | undefined {
  const number = typedNumber(text)
  return Number.isInteger(number) ? number : undefined
}
