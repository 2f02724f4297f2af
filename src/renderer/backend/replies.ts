import type { Change, Reply } from '../../api/protocol.ts'
import type { Arguments, Input, Name, Output } from '../../api/table.ts'
import { ask } from './call.svelte.ts'
import { watchChanges } from './changes.ts'
import { CallFailed } from './failure.ts'
import { shownOpening } from './open-id.ts'

const MOST_KEPT = 100

interface Question {
  name: Name
  input: unknown
  opening: string | undefined
}

/** The latest reply to each query, the oldest first. */
const kept = new Map<string, { reply: Reply; text: string; isFresh: boolean }>()
let gathered = new Map<string, [Question, PromiseWithResolvers<Reply>]>()
let changesHeard = 0

/** What a failed or unanswered query reads is unknown, so any change may bear on it. */
export function isOutdated(reply: Reply | undefined, tables: Change['tables']): boolean {
  return !reply?.ok || tables === 'all' || tables.some((table) => reply.reads.includes(table))
}

watchChanges((tables) => {
  changesHeard++
  for (const each of kept.values()) each.isFresh &&= !isOutdated(each.reply, tables)
  return undefined
})

const keyOf = (name: Name, input: unknown): string => JSON.stringify([name, input, shownOpening()])

/** Gives the last reply again if this one says the same, so that nothing is redrawn. */
function keep(key: string, reply: Reply, isFresh: boolean): Reply {
  const [last, text] = [kept.get(key), JSON.stringify(reply)]
  const same = last?.text === text ? last.reply : reply
  kept.delete(key)
  kept.set(key, { reply: same, text, isFresh })
  for (const old of kept.keys().take(Math.max(0, kept.size - MOST_KEPT))) kept.delete(old)
  return same
}

async function send(): Promise<void> {
  const [sent, heard] = [[...gathered], changesHeard]
  gathered = new Map()
  const all = await ask('app.askAll', { queries: sent.map(([, [question]]) => question) })
  for (const [n, [key, [{ name, input, opening }, answer]]] of sent.entries()) {
    const reply = all.ok ? all.value[n] : all
    answer.resolve(reply ? keep(key, reply, heard === changesHeard) : ask(name, input, { opening }))
  }
}

/** `ask`, for a view. All that a screen asks at once makes one trip, so that it is drawn once. */
export function askTogether(name: Name, input: unknown): Promise<Reply> {
  if (name.startsWith('app.')) return ask(name, input)
  if (gathered.size === 0) queueMicrotask(send)
  const key = keyOf(name, input)
  const asked = gathered.get(key) ?? [
    { name, input, opening: shownOpening() },
    Promise.withResolvers(),
  ]
  gathered.set(key, asked)
  return asked[1].promise
}

/** What a query last said, if nothing that it read has changed since. */
export function freshReply(name: Name, input: unknown): Reply | undefined {
  const last = kept.get(keyOf(name, input))
  return last?.isFresh && last.reply.ok ? last.reply : undefined
}

/** Asks now what a part of the screen will ask once it is drawn, to spare it a second trip. */
export function foresee<N extends Name>(name: N, input: Input<N>): void {
  void askTogether(name, input)
}

/** `call`, for a query that is asked beside others, as the palette's are. */
export async function read<N extends Name>(name: N, ...[input]: Arguments<N>): Promise<Output<N>> {
  const reply = await askTogether(name, input)
  if (!reply.ok) throw new CallFailed(reply.error)
  return reply.value as Output<N>
}
