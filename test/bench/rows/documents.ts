import { milliseconds, timed } from '../measure.ts'
import { reprint } from '../peers/chromium.ts'
import { faster } from '../targets.ts'

/** The PDFs that we last made, for the peer to print the same content. */
let printed: Buffer[]

/** The first order warms the typesetter. No two are alike, since it remembers what it has set. */
async function print(serving, orders) {
  const proofs = []
  const time = await serving(({ run }) =>
    timed(orders.length - 1, async (round) => {
      proofs.push(await run('reports.preview', { edition: 'gm', paper: 'a4', ...orders[round] }))
    }),
  )
  console.error(`${proofs.at(-1).pages} pages`)
  printed = proofs.map(({ base64 }) => Buffer.from(base64, 'base64'))
  return time
}

const summaryOf = ({ id }) => ({ document: 'summary', sessionId: id })

function summaries({ serving, select }) {
  return print(
    serving,
    select('SELECT id FROM session ORDER BY number DESC LIMIT 12').map(summaryOf),
  )
}

function chronicle({ serving }) {
  return print(serving, [summaryOf({ id: 1 }), { document: 'chronicle' }])
}

function summaryByCommand({ hoardbook, file, select }) {
  const [{ number }] = select('SELECT max(number) AS number FROM session')
  return timed(3, (round) =>
    hoardbook('pdf', file, '--session', `${number}`, '--out', `${round}.pdf`),
  )
}

const exporting = (format, what) => ({
  name: `export-${format}`,
  work: `Export ${what}, whole process`,
  ours: ({ hoardbook, file }) =>
    milliseconds(() => hoardbook('export', file, '--gm', '--format', format, '--out', format)),
})

const byChromium = { peerName: 'Chromium', peer: () => reprint(printed), target: faster(2) }

export default [
  { name: 'summary', work: "A session's summary", ours: summaries, ...byChromium },
  { name: 'pdf', work: 'That summary, whole process', ours: summaryByCommand },
  // A tenth already runs to some 400 pages, the size that the target names.
  {
    name: 'chronicle',
    work: 'The whole chronicle',
    sizes: ['sample', 'tenth'],
    ours: chronicle,
    ...byChromium,
  },
  exporting('markdown', 'the vault'),
  exporting('json', 'the archive'),
]
