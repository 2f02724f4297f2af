import type { Screen } from '../shell/routes.ts'
import ImportScreen from './ImportScreen.svelte'

export default [{ path: '/import', component: ImportScreen }] satisfies Screen[]
