import type { z } from 'zod'
import { counted, figure, listed } from './words.ts'

type Issue = z.core.$ZodRawIssue

const KINDS: Record<string, string> = {
  number: 'a number',
  int: 'a whole number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
}

const FORMATS: Record<string, string> = { date: 'a date, such as 2025-03-14' }

function quoted(input: unknown): string {
  if (typeof input === 'number' && Math.abs(input) < 1e15) return figure(input)
  return typeof input === 'string' && input.length <= 40 ? `“${input}”` : 'That'
}

function outOfRange(issue: Issue & { code: 'too_small' | 'too_big' }): string {
  const isLow = issue.code === 'too_small'
  const limit = Number(isLow ? issue.minimum : issue.maximum)
  const bound = isLow ? 'at least' : 'at most'
  if (issue.origin === 'string')
    return isLow && limit === 1
      ? 'This cannot be left empty.'
      : `Give ${bound} ${counted(limit, 'character')}.`
  if (issue.origin === 'array') return `Give ${bound} ${counted(limit, 'entry', 'entries')}.`
  const range = issue.inclusive ? bound : isLow ? 'more than' : 'less than'
  return `${quoted(issue.input)} is too ${isLow ? 'low' : 'high'}. Give ${range} ${figure(limit)}.`
}

function oneOf(input: unknown, choices: readonly unknown[]): string {
  return `${input === undefined ? 'This is needed' : `${quoted(input)} is not a choice`}. Give ${listed(choices.map(String), 'or')}.`
}

/** What is wrong with an input, for any fault that its schema has no words of its own for. */
export function inPlainWords(issue: Issue): string {
  const { input } = issue
  switch (issue.code) {
    case 'too_small':
    case 'too_big':
      return outOfRange(issue)
    case 'invalid_type': {
      const kind = KINDS[issue.expected] ?? 'a set of named values'
      return input === undefined || input === null
        ? `This is needed. Give ${kind}.`
        : `${quoted(input)} is not ${kind}.`
    }
    case 'invalid_value':
      return oneOf(input, issue.values)
    case 'invalid_format':
      return `${quoted(input)} is not ${FORMATS[issue.format] ?? 'written in a way that can be used here'}.`
    case 'unrecognized_keys':
      return `${listed(issue.keys.map(quoted))} cannot be given here.`
    default:
      return input === undefined ? 'This is needed.' : `${quoted(input)} cannot be used here.`
  }
}
