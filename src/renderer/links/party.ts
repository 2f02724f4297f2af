import type { Href } from '../ui/types.ts'

export function characterHref({ id }: { id: number }): Href {
  return `#/party/${id}`
}

export function openingHref({ id }: { id: number }): Href {
  return `#/party/${id}/opening`
}

/** The form for a new character, with one rolled already. */
export const ROLL_HREF: Href = '#/party/new?roll'

export function replaceHref({ id }: { id: number }): Href {
  return `#/party/${id}/replace`
}

export function hireHref({ id }: { id: number }): Href {
  return `#/party/${id}/hire`
}

/** The level that is waiting or, given its event, a past one. */
export function levelHref({ id }: { id: number }, eventId?: number): Href {
  return `#/party/${id}/level${eventId ? `/${eventId}` : ''}`
}
