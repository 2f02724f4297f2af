import Map from '@lucide/svelte/icons/map'
import type { Screen } from '../extensions/types.ts'
import Plan from './Plan.svelte'

export default [
  { path: '/prep', component: Plan, sidebar: { label: 'Prep', icon: Map, order: 60 } },
  { path: '/prep/played/:sessionId', component: Plan },
] satisfies Screen[]
