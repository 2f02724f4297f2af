import type { Panel } from '../extensions/types.ts'
import Pace from './Pace.svelte'

export default [{ component: Pace, column: 'main', order: 40 }] satisfies Panel[]
