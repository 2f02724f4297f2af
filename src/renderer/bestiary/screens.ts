import type { Screen } from '../extensions/types.ts'
import Bestiary from './Bestiary.svelte'

export default [{ path: '/prep/bestiary', component: Bestiary }] satisfies Screen[]
