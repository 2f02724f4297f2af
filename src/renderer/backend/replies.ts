import type { Change, Reply } from '../../api/protocol.ts'
import type { Arguments, Input, Name, Output } from '../../api/table.ts'
import { ask } from './call.svelte.ts'
import { watchChanges } from './changes.ts'
import { CallFailed } from './failure.ts'
import { currentOpenId } from './open-id.ts'

const MAX_CACHED = 100

interface Query {
  name: Name
  input: unknown
  opening: string | undefined
}

/** The latest reply to each query, the oldest first. */
const cache = new Map<string, { reply: Reply; text: string; isFresh: boolean }>()
let batch = new Map<string, [Query, PromiseWithResolvers<Reply>]>()
let changeCount = 0

/** What a failed or unanswered query reads is unknown, so any change may bear on it. */
export function isOutdated(reply: Reply | undefined, tables: Change['tables']): boolean {
  return !reply?.ok || tables === 'all' || tables.some((table) => reply.reads.includes(table))
}

watchChanges((tables) => {
  changeCount++
  for (const each of cache.values()) each.isFresh &&= !isOutdated(each.reply, tables)
  return undefined
})

const keyOf = (name: Name, input: unknown): string => JSON.stringify([name, input, currentOpenId()])

/** Gives the last reply again if this one says the same, so that nothing is redrawn. */
function remember(key: string, reply: Reply, isFresh: boolean): Reply {
  const [last, text] = [cache.get(key), JSON.stringify(reply)]
  const same = last?.text === text ? last.reply : reply
  cache.delete(key)
  cache.set(key, { reply: same, text, isFresh })
  for (const old of cache.keys().take(Math.max(0, cache.size - MAX_CACHED))) cache.delete(old)
  return same
}

async function send(): Promise<void> {
  const [sent, countAtSend] = [[...batch], changeCount]
  batch = new Map()
  const all = await ask('app.askAll', { queries: sent.map(([, [query]]) => query) })
  for (const [n, [key, [{ name, input, opening }, answer]]] of sent.entries()) {
    const reply = all.ok ? all.value[n] : all
    answer.resolve(
      reply ? remember(key, reply, countAtSend === changeCount) : ask(name, input, { opening }),
    )
  }
}

/** Batches the queries of one tick into one request, so that a screen is drawn only once. */
export function askBatched(name: Name, input: unknown): Promise<Reply> {
  if (name.startsWith('app.')) return ask(name, input)
  if (batch.size === 0) queueMicrotask(send)
  const key = keyOf(name, input)
  const asked = batch.get(key) ?? [
    { name, input, opening: currentOpenId() },
    Promise.withResolvers(),
  ]
  batch.set(key, asked)
  return asked[1].promise
}

/** What a query last said, if nothing that it read has changed since. */
export function cachedReply(name: Name, input: unknown): Reply | undefined {
  const last = cache.get(keyOf(name, input))
  return last?.isFresh && last.reply.ok ? last.reply : undefined
}

/** Adds a child component's query to the current batch, to save it a second round trip. */
export function prefetch<N extends Name>(name: N, input: Input<N>): void {
  void askBatched(name, input)
}

/** Like `call`, for a query that should be batched with others, as the palette's are. */
export async function read<N extends Name>(name: N, ...[input]: Arguments<N>): Promise<Output<N>> {
  const reply = await askBatched(name, input)
  if (!reply.ok) throw new CallFailed(reply.error)
  return reply.value as Output<N>
}
