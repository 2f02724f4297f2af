import { go, route } from '../navigation/router.svelte.ts'
import { dayHref } from './calendar.ts'

export function dayInAddress(): number | undefined {
  const day = route.query('day') ?? ''
  return /^-?\d{1,9}$/.test(day) ? Number(day) : undefined
}

/** Does what a link asks with `?do=`, once: going back or reloading does not ask it again. */
export function whenAsked(deed: string, act: () => void): void {
  $effect(() => {
    if (route.query('do') !== deed) return
    const day = dayInAddress()
    act()
    go(day === undefined ? '#/calendar' : dayHref(day), { replace: true })
  })
}
