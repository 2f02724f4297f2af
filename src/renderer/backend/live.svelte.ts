import { untrack } from 'svelte'
import type { Failure, Reply } from '../../api/protocol.ts'
import type { Arguments, Input, Name, Output } from '../../api/table.ts'
import { watchChanges } from './changes.ts'
import { askBatched, cachedReply, isOutdated } from './replies.ts'

export interface Live<Value> {
  /** The last reply's value, which is kept while the next is on its way. */
  readonly value: Value | undefined
  /** The last value that there was, so that a half-typed field blanks no preview. */
  readonly lastGood: Value | undefined
  readonly error: Failure | undefined
  readonly loading: boolean
  refresh(): Promise<void>
}

export type Source<N extends Name> = () => Input<N> | undefined

/** A query's reply, kept fresh while the component lives. An input of undefined skips it. */
export function live<N extends Name>(
  name: N,
  ...[source]: Arguments<N, Source<N>>
): Live<Output<N>> {
  // Compared as text, so that an equal input built afresh does not refetch.
  const key: string | undefined = $derived(JSON.stringify(source ? source() : {}))
  let answered = $state.raw<Reply<Output<N>>>()
  // A screen that is come back to is drawn at once, while its queries are asked again.
  const reply = $derived(
    answered ?? (key ? (cachedReply(name, JSON.parse(key)) as Reply<Output<N>>) : undefined),
  )
  let lastGood = $state.raw<Output<N>>()
  let loading = $state(true)
  let input: unknown
  let latest: Promise<Reply<Output<N>>> | undefined

  async function refresh(): Promise<void> {
    latest =
      input === undefined ? undefined : (askBatched(name, input) as Promise<Reply<Output<N>>>)
    loading = latest !== undefined
    if (!latest) answered = undefined
    while (latest) {
      const awaited: typeof latest = latest
      const answer = await awaited
      if (awaited !== latest) continue
      latest = undefined
      loading = false
      if (answer.ok) lastGood = answer.value
      // Screens are about to unmount when the campaign closes, and should not flash an error.
      if (answer.ok || answer.error.code !== 'no-campaign') answered = answer
    }
  }

  $effect(() => {
    input =
      key === undefined ? undefined : untrack(() => $state.snapshot<unknown>(source?.() ?? {}))
    refresh()
  })

  $effect(() =>
    watchChanges((tables) => (latest || isOutdated(reply, tables) ? refresh() : undefined)),
  )

  return {
    get value() {
      return reply?.ok ? reply.value : undefined
    },
    get lastGood() {
      return reply?.ok ? reply.value : lastGood
    },
    get error() {
      return reply?.ok === false ? reply.error : undefined
    },
    get loading() {
      return loading
    },
    refresh,
  }
}
