import type { Panel } from '../overview/layout.ts'
import NextSession from './plan/NextSession.svelte'

export default [{ component: NextSession, column: 'main', order: 15 }] satisfies Panel[]
