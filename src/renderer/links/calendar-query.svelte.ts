import { go, route } from '../navigation/router.svelte.ts'
import { dayHref } from './calendar.ts'

export function dayInQuery(): number | undefined {
  const day = route.query('day') ?? ''
  return /^-?\d{1,9}$/.test(day) ? Number(day) : undefined
}

/** Runs the action that a link names with `?do=`, then clears it so that Back does not repeat it. */
export function onRequestedAction(action: string, act: () => void): void {
  $effect(() => {
    if (route.query('do') !== action) return
    const day = dayInQuery()
    act()
    go(day === undefined ? '#/calendar' : dayHref(day), { replace: true })
  })
}
