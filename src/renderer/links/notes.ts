import type { Href } from '../ui/types.ts'

export function noteHref({ id }: { id: number }): Href {
  return `#/notes/${id}`
}
