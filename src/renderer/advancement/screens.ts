import type { Screen } from '../extensions/types.ts'
import LevelUp from './LevelUp.svelte'
import Reopen from './Reopen.svelte'

export default [
  { path: '/party/:id/level', component: LevelUp },
  { path: '/party/:id/level/:eventId', component: Reopen },
] satisfies Screen[]
