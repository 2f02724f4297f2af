import type { Screen } from '../extensions/types.ts'
import Fight from './Fight.svelte'

export default [{ path: '/prep/fight/:id', component: Fight }] satisfies Screen[]
