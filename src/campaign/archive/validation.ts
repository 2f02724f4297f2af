// Rows of the right shape can still make no sense together. This finds the one that does not.
import { valueOf } from '../../rules/money.ts'
import { inPlainWords } from '../../wording/input-faults.ts'
import type { Campaign } from '../campaign.ts'
import { fromJson } from '../database/store.ts'
import { refoldAll } from '../folds/refold.ts'
import { DETAILS, isKind } from '../records/event-details.ts'
import { lootWhere, viewFind } from '../records/finds.ts'
import { foesWhere, viewFoe } from '../records/foes.ts'
import { itemOf } from '../records/items.ts'
import { rulesFor, sessionOf, sessionsWhere } from '../records/sessions.ts'

export interface RowFault {
  table: string
  /** Undefined if no one row is to blame. */
  id?: number
  cause: string
}

function failureOf(work: () => unknown): string | undefined {
  try {
    work()
    return undefined
  } catch (error) {
    return (error as Error).message
  }
}

function firstFailing(
  { store }: Campaign,
  table: string,
  read: (id: number) => unknown,
): RowFault | undefined {
  for (const id of store.column(`SELECT id FROM ${table}`)) {
    const cause = failureOf(() => read(id))
    if (cause) return { table, id, cause }
  }
  return undefined
}

/** An expedition that leads back into itself would be followed for ever. */
function inCircle(campaign: Campaign): RowFault | undefined {
  const unreached = new Map(sessionsWhere(campaign, '1').map((session) => [session.id, session]))
  for (const first of [...unreached.values()].filter(({ continuesId }) => continuesId === null)) {
    for (let next: typeof first | undefined = first; next;) {
      unreached.delete(next.id)
      next = next.continuedById === null ? undefined : unreached.get(next.continuedById)
    }
  }
  const [id] = unreached.keys()
  if (id === undefined) return undefined
  return { table: 'session', id, cause: 'Its continues_id leads round to itself.' }
}

function inLog(campaign: Campaign): RowFault | undefined {
  const rulesOf = (sessionId: number) => rulesFor(campaign, sessionOf(campaign, sessionId))
  return (
    firstFailing(campaign, 'item', (id) => {
      const { apparent, truePrice } = itemOf(campaign, id)
      return [apparent, truePrice].map((price) => valueOf(campaign.rules, price ?? {}))
    }) ??
    firstFailing(campaign, 'loot', (id) =>
      lootWhere(campaign, 'l.id = ?', id).map((l) => viewFind(rulesOf(l.sessionId), l.find)),
    ) ??
    firstFailing(campaign, 'foe', (id) =>
      foesWhere(campaign, 'id = ?', id).map((foe) => viewFoe(rulesOf(foe.sessionId), foe)),
    )
  )
}

function inDetails({ store }: Campaign): RowFault | undefined {
  const events = store.all<{ id: number; kind: string; detail: string }>('SELECT * FROM event')
  for (const { id, kind, detail } of events) {
    if (!isKind(kind))
      return { table: 'event', id, cause: `There is no kind of event called "${kind}".` }
    const [issue] =
      DETAILS[kind].safeParse(fromJson(detail), { error: inPlainWords }).error?.issues ?? []
    if (!issue) continue
    const cause = `No figures can be worked out from it (${['detail', ...issue.path].join('.')}: ${issue.message.replace(/\.$/, '')}).`
    return { table: 'event', id, cause }
  }
  return undefined
}

/** Finds the first event that will not fold, by binary search. */
function inStory(campaign: Campaign): RowFault | undefined {
  let cause = failureOf(() => refoldAll(campaign))
  if (!cause) return undefined
  const { store } = campaign
  const events = store.all<{ id: number; at: number }>('SELECT id, at FROM event ORDER BY at')
  let [sound, faulty] = [-1, events.length]
  while (faulty - sound > 1) {
    const kept = Math.floor((sound + faulty) / 2)
    store.db.exec('SAVEPOINT shorter')
    store.run('DELETE FROM event WHERE at >= ?', events[kept]?.at)
    const failure = failureOf(() => refoldAll(campaign))
    store.db.exec('ROLLBACK TO shorter; RELEASE shorter')
    if (failure) [faulty, cause] = [kept, failure]
    else sound = kept
  }
  const id = events[faulty - 1]?.id
  return { table: 'event', id, cause: `No figures can be worked out from it (${cause}).` }
}

/** Works out every figure of a campaign whose facts came from outside, or says what prevents it. */
export function foldOrFindFault(campaign: Campaign): RowFault | undefined {
  return inCircle(campaign) ?? inDetails(campaign) ?? inLog(campaign) ?? inStory(campaign)
}
