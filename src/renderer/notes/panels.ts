import type { Panel } from '../extensions/types.ts'
import OpenThreads from './OpenThreads.svelte'

export default [{ component: OpenThreads, column: 'main', order: 30 }] satisfies Panel[]
