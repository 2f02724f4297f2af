import type { Href } from '../ui/types.ts'

export function characterHref({ id }: { id: number }): Href {
  return `#/party/${id}`
}

export function openingHref({ id }: { id: number }): Href {
  return `#/party/${id}/opening`
}

/** The level that is waiting or, given its event, a past one. */
export function levelHref({ id }: { id: number }, eventId?: number): Href {
  return `#/party/${id}/level${eventId ? `/${eventId}` : ''}`
}
