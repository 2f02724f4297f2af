import { milliseconds, timed, typical } from '../measure.ts'

let changes = 0
const change = () => ['goals.write', { goals: `Goal ${++changes}` }]

function closing({ serving }) {
  return serving(({ run }) =>
    typical(3, async () => {
      await run(...change())
      const time = await milliseconds(() => run('campaign.close'))
      const [{ key }] = await run('app.recent')
      await run('campaign.reopen', { key })
      await run('backups.retry')
      return time
    }),
  )
}

function changingInTerminal({ hoardbook, file }) {
  return timed(5, () => {
    const [name, input] = change()
    hoardbook('call', file, name, JSON.stringify(input))
  })
}

export default [
  { name: 'close', work: 'Close a changed campaign, with its backup', ours: closing },
  {
    name: 'back-up',
    work: 'Back up now, while the GM works on',
    ours: ({ serving }) => serving(({ run }) => timed(3, () => run('backups.create'))),
  },
  { name: 'change', work: 'A small change, whole process', ours: changingInTerminal },
]
