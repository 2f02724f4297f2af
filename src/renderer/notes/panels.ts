import type { Panel } from '../overview/layout.ts'
import OpenThreads from './OpenThreads.svelte'

export default [{ component: OpenThreads, column: 'main', order: 30 }] satisfies Panel[]
