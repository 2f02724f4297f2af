import type { Panel } from '../extensions/types.ts'
import Trends from './charts/Trends.svelte'
import LastSession from './LastSession.svelte'
import Needs from './Needs.svelte'
import PartyGlance from './PartyGlance.svelte'

export default [
  { component: Needs, column: 'main', order: 10 },
  { component: Trends, column: 'main', order: 50 },
  { component: LastSession, column: 'side', order: 10 },
  { component: PartyGlance, column: 'side', order: 50 },
] satisfies Panel[]
