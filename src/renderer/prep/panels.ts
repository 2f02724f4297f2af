import type { Panel } from '../extensions/types.ts'
import NextSession from './NextSession.svelte'

export default [{ component: NextSession, column: 'main', order: 15 }] satisfies Panel[]
