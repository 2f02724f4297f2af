import type { Panel } from '../extensions/types.ts'
import OverviewPanel from './OverviewPanel.svelte'

export default [{ component: OverviewPanel, column: 'side', order: 30 }] satisfies Panel[]
