import { expect, test } from 'vitest'
import { jobFor, typeset } from '../../src/reports/pdf/client.ts'
import { abbey } from './abbey.ts'

test('jobs sent together each get their own PDF', async () => {
  const { print, sessionId } = abbey()
  const pdfs = await Promise.all([print(sessionId, 'gm'), print(sessionId, 'players')])
  expect(pdfs.map(({ text }) => text.includes('NOT FOR PLAYERS'))).toEqual([true, false])
})

test('a cancelled job is refused, and spares the jobs beside it and after it', async () => {
  const { print, sessionId } = abbey()
  const job = jobFor('summary.typ', (await print(sessionId)).report)
  for (const others of [1, 0]) {
    const stop = new AbortController()
    const cancelled = typeset(job, stop.signal)
    const beside = Array.from({ length: others }, () => typeset(job))
    stop.abort(new Error('Enough'))
    await expect(cancelled).rejects.toThrow('Enough')
    for (const pdf of beside) expect((await pdf).pages).toBe(1)
  }
  expect((await print(sessionId, 'gm')).text).toContain('The Bell Under the Lake')
})

test('a fault in typesetting names its template and its cause', async () => {
  await expect(typeset(jobFor('summary.typ', {}))).rejects.toThrow(
    /summary\.typ: .*does not contain key/,
  )
})
