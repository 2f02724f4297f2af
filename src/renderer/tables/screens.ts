import type { Screen } from '../extensions/types.ts'
import RandomTable from './RandomTable.svelte'
import Tables from './Tables.svelte'

export default [
  { path: '/prep/tables', component: Tables },
  { path: '/prep/tables/:id', component: RandomTable },
] satisfies Screen[]
