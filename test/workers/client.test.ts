import { expect, onTestFinished, test } from 'vitest'
import { FileFault } from '../../src/campaign/database/faults.ts'
import { Refusal } from '../../src/rules/refusal.ts'
import { runWorkerJob, WorkerClient } from '../../src/workers/client.ts'

const PROGRAM = new URL('worker.ts', import.meta.url)

function start() {
  const client = new WorkerClient(PROGRAM)
  onTestFinished(() => client.stop())
  return client
}

test('an error keeps its meaning, and the worker lives on', async () => {
  const client = start()
  const thread = await client.run('answer')
  const [refusal, full, named, bug] = await Promise.all(
    ['refusal', 'full', 'named', 'bug'].map((job) => client.run(job).catch((error) => error)),
  )
  expect(refusal).toStrictEqual(new Refusal('overdraft', 'The purse is empty.'))
  expect(full).toStrictEqual(new FileFault('full'))
  expect(named).toMatchObject({ code: 'file', message: expect.stringMatching(/^a.hoard is dam/) })
  expect(bug).toMatchObject({ name: 'TypeError', message: 'A bug', code: 'ERR_BUG' })
  expect(bug.stack).toContain('worker.ts')
  expect(await client.run('answer')).toBe(thread)
})

test.each([
  ['exit', /ended without an answer/],
  ['crash', /JSON/],
])('a worker that dies (%s) fails its job with the cause', async (job, cause) => {
  const client = start()
  await expect(client.run(job)).rejects.toThrow(cause)
  expect(client.stopped).toBe(true)
})

test('a busy job reports its progress, and can be cancelled', async () => {
  const stop = new AbortController()
  const tell = ({ doing }) => stop.abort(new Error(`Enough ${doing}`))
  await expect(runWorkerJob(PROGRAM, 'spin', tell, stop.signal)).rejects.toThrow('Enough spin')
})

test('cancelling spares a worker that another job needs', async () => {
  const [client, stop] = [start(), new AbortController()]
  const [cancelled, beside] = [client.run('answer', stop.signal), client.run('answer')]
  stop.abort(new Error('Enough'))
  await expect(cancelled).rejects.toThrow('Enough')
  expect(await beside).toBeGreaterThan(0)
})
