import type { Panel } from '../overview/layout.ts'
import Pace from './Pace.svelte'

export default [{ component: Pace, column: 'main', order: 40 }] satisfies Panel[]
