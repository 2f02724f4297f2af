import type { Href } from '../ui/types.ts'
import { characterHref, levelHref } from './party.ts'
import { sessionHref } from './sessions.ts'

/** Characters who take their levels in turn, and the session to go back to afterwards. */
export interface Queue {
  ids: number[]
  sessionId?: number
}

function idsFrom(text = ''): number[] {
  return (text.match(/\d+/g) ?? []).map(Number)
}

/** The queue in an address. The character at hand leads it if it leaves them out. */
export function readQueue(id: number, query: (name: string) => string | undefined): Queue {
  const ids = [...new Set(idsFrom(query('queue')))]
  return { ids: ids.includes(id) ? ids : [id, ...ids], sessionId: idsFrom(query('session'))[0] }
}

export function queueHref({ ids, sessionId }: Queue, turn = ids[0] ?? 0): Href {
  return `${levelHref({ id: turn })}?queue=${ids.join(',')}${sessionId ? `&session=${sessionId}` : ''}`
}

/** Where the queue was started from. */
export function exitHref({ ids, sessionId }: Queue): Href {
  if (sessionId) return sessionHref({ id: sessionId })
  const [id, ...others] = ids
  return id && others.length === 0 ? characterHref({ id }) : '#/party'
}
