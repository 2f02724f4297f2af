import Map from '@lucide/svelte/icons/map'
import type { Screen } from '../shell/routes.ts'
import Bestiary from './bestiary/Bestiary.svelte'
import Fight from './fight/Fight.svelte'
import Plan from './plan/Plan.svelte'
import RandomTable from './tables/RandomTable.svelte'
import Tables from './tables/Tables.svelte'

export default [
  { path: '/prep', component: Plan, sidebar: { label: 'Prep', icon: Map, order: 60 } },
  { path: '/prep/played/:sessionId', component: Plan },
  { path: '/prep/fight/:id', component: Fight },
  { path: '/prep/bestiary', component: Bestiary },
  { path: '/prep/tables', component: Tables },
  { path: '/prep/tables/:id', component: RandomTable },
] satisfies Screen[]
