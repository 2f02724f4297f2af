import { once } from 'node:events'
import { request } from 'node:http'
import { json } from 'node:stream/consumers'
import { valueOf } from '../../e2e/support/server.ts'
import { median, milliseconds, residentMegabytes, timed } from '../measure.ts'
import { tiddlyWiki } from '../peers/tiddlywiki.ts'
import { faster, half } from '../targets.ts'

/** Common words, rare ones, pairs, the start of a word, and a word that is nowhere. */
const WORDS = ['tower', 'dragon', 'drowned bell', 'smug', 'hermit serpent', 'cult', 'zyzzyva']
const SEARCHES = Array(5).fill(WORDS).flat()

/** Not by `fetch`, whose own work in this process would be a third of the figure. */
async function search({ origin, headers }, text) {
  const asking = request(`${origin}/api/search.find`, { method: 'POST', headers })
  const [response] = await once(asking.end(JSON.stringify({ text })), 'response')
  return valueOf('search.find', await json(response))
}

async function searchAll(server) {
  const times = []
  for (const text of SEARCHES) times.push(await milliseconds(() => search(server, text)))
  return times
}

const whenWarm = (times) => median(times.slice(WORDS.length))

export default [
  {
    name: 'search',
    work: 'Search the notes, app running',
    ours: ({ serving }) => serving(async (server) => whenWarm(await searchAll(server))),
    peerName: 'TiddlyWiki',
    peer: async (subject) => whenWarm((await tiddlyWiki(subject))(SEARCHES).times),
    target: faster(10),
  },
  {
    name: 'start',
    work: 'Start, open and search, whole process',
    ours: ({ hoardbook, file }) => timed(5, () => hoardbook('search', file, 'drowned bell')),
    peerName: 'TiddlyWiki',
    async peer(subject) {
      const search = await tiddlyWiki(subject)
      return timed(3, () => search(['drowned bell']))
    },
    target: faster(3),
  },
  {
    name: 'memory',
    work: 'Memory after those searches, core process',
    unit: 'MB',
    ours: ({ serving }) =>
      serving((server) => searchAll(server).then(() => residentMegabytes(server.pid))),
    peerName: 'TiddlyWiki',
    peer: async (subject) => (await tiddlyWiki(subject))(SEARCHES).megabytes,
    target: half,
  },
]
