// A worker that does whatever its job names.
import { threadId } from 'node:worker_threads'
import { FileFault } from '../../src/campaign/database/faults.ts'
import { Refusal } from '../../src/rules/refusal.ts'
import { serveJobs } from '../../src/workers/serve.ts'

const errors = {
  refusal: new Refusal('overdraft', 'The purse is empty.'),
  full: Object.assign(new Error('No space'), { code: 'ENOSPC' }),
  named: new FileFault('damaged', 'a.hoard'),
  bug: Object.assign(new TypeError('A bug'), { code: 'ERR_BUG' }),
}

serveJobs((job, tell) => {
  tell({ doing: job, done: 0, of: 0 })
  if (job in errors) throw errors[job]
  if (job === 'exit') process.exit()
  if (job === 'crash') return new Promise(() => setImmediate(() => JSON.parse('{')))
  while (job === 'spin');
  return threadId
})
