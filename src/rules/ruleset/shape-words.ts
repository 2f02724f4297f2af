import type { z } from 'zod'
import { figure, listed } from '../../wording/words.ts'

const SHAPES: Record<string, string> = {
  array: 'a list, such as [one, two]',
  boolean: 'true or false',
  int: 'a whole number',
  number: 'a number',
  object: 'keys and their values, such as { key: value }',
  record: 'keys and their values, such as { key: value }',
  string: 'words',
}

const GROUPED = /^\d{1,3}(,\d{3})+$/

/** What a schema would have taken, where the fault is that the value is of another shape. */
function shapesWanted(issue: z.core.$ZodRawIssue | z.core.$ZodIssue): string[] {
  switch (issue.code) {
    case 'invalid_type':
      return [SHAPES[issue.expected] ?? issue.expected]
    case 'invalid_value':
      return issue.values.map(String)
    case 'invalid_union':
      return issue.errors.flat().flatMap((inner) => (inner.path.length ? [] : shapesWanted(inner)))
    default:
      return []
  }
}

/** In place of zod's own words, which are for programmers. A schema's own message still wins. */
export function shapeWords(issue: z.core.$ZodRawIssue): string | undefined {
  const { code, input } = issue
  if (code === 'too_small' || code === 'too_big') {
    const bound = figure(Number(code === 'too_small' ? issue.minimum : issue.maximum))
    const side = code === 'too_small' ? 'more' : 'less'
    return `${issue.origin === 'array' ? 'List' : 'Give'} ${bound} or ${side}`
  }
  if (code === 'invalid_key') return issue.issues[0]?.message
  if (typeof input === 'string' && GROUPED.test(input) && code === 'invalid_type')
    return `Write ${input.replaceAll(',', '')}, with no comma`
  const kinds = code === 'invalid_union' && 'options' in issue ? (issue.options as string[]) : []
  const wanted = [...new Set([...kinds, ...shapesWanted(issue)])]
  return wanted.length > 0 ? `This should be ${listed(wanted, 'or')}` : undefined
}
