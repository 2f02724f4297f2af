import type { Panel } from '../overview/layout.ts'
import OverviewPanel from './OverviewPanel.svelte'

export default [{ component: OverviewPanel, column: 'side', order: 30 }] satisfies Panel[]
