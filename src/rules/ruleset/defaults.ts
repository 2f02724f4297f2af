import { z } from 'zod'
import { exact } from '../exact.ts'
import { same } from './merge.ts'

/** A value as a person would write it: without the keys that equal the schema's defaults. */
export function withoutDefaults(schema: z.core.$ZodType, value: unknown): unknown {
  if (
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault ||
    schema instanceof z.ZodOptional
  ) {
    return withoutDefaults(schema.unwrap(), value)
  }
  if (schema instanceof z.ZodArray)
    return (value as unknown[]).map((v) => withoutDefaults(schema.element, v))
  if (schema instanceof z.ZodUnion) {
    return withoutDefaults(
      schema.options.find((each) => z.safeParse(each, value).success) ?? z.any(),
      value,
    )
  }
  if (schema instanceof z.ZodObject) {
    const fields = value as Record<string, unknown>
    const said = Object.entries<z.ZodType>(schema.shape).filter(
      ([key, part]) =>
        fields[key] !== undefined && !same(fields[key], part.safeParse(undefined).data),
    )
    return Object.fromEntries(said.map(([key, part]) => [key, withoutDefaults(part, fields[key])]))
  }
  const isNumber = schema instanceof z.ZodPipe && schema.out === exact.out
  return isNumber && String(Number(value)) === value ? Number(value) : value
}
