import type { Href } from '../ui/types.ts'

export function dayHref(day: number): Href {
  return `#/calendar?day=${day}`
}

/** Opens the calendar's Advance dialog, set to this day if one is given. */
export function advanceHref(day?: number): Href {
  return `#/calendar?do=advance${day === undefined ? '' : `&day=${day}`}`
}

export const JOB_HREF: Href = '#/calendar?do=job'
