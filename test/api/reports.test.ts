import { afterEach, expect, test, vi } from 'vitest'
import { exporting } from '../../src/api/features/exports.ts'
import { reports } from '../../src/api/features/reports.ts'
import { readPdf } from '../support/pdf.ts'
import { newTable } from '../support/table.ts'

const TASKS = { ...reports, ...exporting }

function printShop(deliver = vi.fn()) {
  const table = newTable()
  const [sessionId] = [1, 2, 3].map(() => table.play({ settle: false }))
  const listeners = new Set<(notice: object) => void>()
  const subscribe = (listener) => (listeners.add(listener), () => listeners.delete(listener))
  const app = { campaign: table.campaign, shell: { deliver }, subscribe }
  return {
    ...table,
    sessionId,
    deliver,
    announce: () => listeners.forEach((listener) => listener({ kind: 'change' })),
    call: (name, input = {}) => TASKS[name].run(app, TASKS[name].input.parse(input)),
  }
}

/** Every piece of work then takes a whole slice. */
function slowClock() {
  let time = 0
  vi.spyOn(performance, 'now').mockImplementation(() => (time += 100))
}

afterEach(() => vi.restoreAllMocks())

test('the name of a players’ file keeps no secret of the campaign or the session', async () => {
  const { call, deliver, run, sessionId } = printShop()
  run('campaign.rename', { name: 'Abbey %%quux' })
  run('sessions.edit', { id: sessionId, title: 'Night %%quux%%' })
  await call('reports.save', { document: 'summary', sessionId })
  await call('exports.save', { format: 'xlsx' })
  expect(deliver.mock.calls.map(([name]) => name)).toEqual([
    'Abbey - Session 1 - Night.pdf',
    'Roster and ledger - Abbey.xlsx',
  ])
})

test('the file’s name says when it is the GM’s edition', async () => {
  const { call, deliver, sessionId } = printShop()
  await call('reports.save', { document: 'summary', sessionId })
  await call('reports.save', { document: 'summary', sessionId, edition: 'gm' })
  await call('reports.save', { document: 'prep' })
  expect(deliver.mock.calls.map(([name]) => name)).toEqual([
    'Test - Session 1.pdf',
    'GM only - Test - Session 1.pdf',
    'GM only - Test - Prep sheet - Session 3.pdf',
  ])
})

test('a save that the GM cancels in the dialog delivers nothing', async () => {
  const saved = await printShop().call('reports.save', { document: 'roster' })
  expect(saved).toEqual({ delivery: null, pages: 1, missing: [] })
})

test('a long document reports its progress, and once cancelled writes no file', async () => {
  const { call, deliver } = printShop()
  slowClock()
  const saving = call('reports.save', { document: 'chronicle' })
  expect(call('reports.progress')).toEqual({ doing: 'Gathering sessions', done: 0, of: 3 })
  await new Promise(setImmediate)
  expect(call('reports.progress').done).toBe(1)
  call('reports.cancel')
  await expect(saving).rejects.toMatchObject({ code: 'cancelled' })
  expect(deliver).not.toHaveBeenCalled()
  expect(call('reports.progress')).toBeNull()
})

test('a change made while a document is gathered is in it', async () => {
  const { call, run, announce, sessionId } = printShop()
  slowClock()
  const previewing = call('reports.preview', { document: 'chronicle' })
  await new Promise(setImmediate)
  run('sessions.edit', { id: sessionId, title: 'Retitled' })
  announce()
  const { bookmarks } = await readPdf(Buffer.from((await previewing).base64, 'base64'))
  expect(bookmarks.join()).toContain('Retitled')
})
