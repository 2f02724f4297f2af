import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { milliseconds, typical } from '../measure.ts'

const MATERIALS = ['silver', 'jade', 'ivory', 'orichalcum', 'bronze']
const THINGS = ['cup', 'comb', 'idol', 'dagger', 'brooch', 'gewgaw', 'mask']

/** No two are alike. */
function names(count) {
  const owner = (n) => 'K' + [...String(n)].map((digit) => 'aeioulmnrt'[digit]).join('')
  return Array.from(
    { length: count },
    (_, n) => `${MATERIALS[n % 5]} ${THINGS[n % 7]} of ${owner(n)}`,
  )
}

function importSheet({ home, hoardbook }) {
  const sheet = join(home, 'loot.csv')
  const rows = names(10_000).map((name, n) => `${name},${1 + (n % 3)},${10 + (n % 90)}`)
  writeFileSync(sheet, ['Item,Quantity,Value', ...rows].join('\n'))
  return typical(1, (round) => {
    const file = join(home, `sheet-${round}.hoard`)
    hoardbook('new', file, '--rules', 'oswr')
    return milliseconds(() => hoardbook('import', file, sheet, '--accept'))
  })
}

/** Most of them are proposals, which cost the most to read. */
function readPaste({ serving, select }) {
  const [{ sessionId }] = select('SELECT max(id) AS sessionId FROM session')
  const text = names(200)
    .map((name, n) => `${name} ${10 + n} gp`)
    .join('\n')
  return serving(({ run }) =>
    typical(5, () => milliseconds(() => run('loot.read', { sessionId, text }))),
  )
}

export default [
  {
    name: 'read-lines',
    work: 'Read 200 pasted lines of treasure',
    ours: readPaste,
    sizes: ['sample', 'ten-years'],
  },
  {
    name: 'import-loot',
    work: 'Import 10,000 different items, whole process',
    ours: importSheet,
    sizes: ['sample'],
  },
]
