import { z } from 'zod'
import type { App } from './app.ts'
import type { Reply } from './protocol.ts'

export const severalQueries = z.object({
  queries: z.array(
    z.object({ name: z.string(), input: z.unknown().optional(), opening: z.string().optional() }),
  ),
})

/** Gives null for anything but a query. The caller sends that alone, since a task may be slow. */
export async function askAll(
  app: App,
  { queries }: z.output<typeof severalQueries>,
): Promise<(Reply | null)[]> {
  const procedures = await app.procedures()
  return Promise.all(
    queries.map(({ name, input, opening }) =>
      procedures[name]?.kind === 'query' ? app.call(name, input, { opening }) : null,
    ),
  )
}
