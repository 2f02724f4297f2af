import type { Href } from '../ui/types.ts'

export function sessionHref({ id }: { id: number }): Href {
  return `#/sessions/${id}`
}
