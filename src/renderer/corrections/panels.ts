import type { Panel } from '../extensions/types.ts'
import UpgradeChanges from './UpgradeChanges.svelte'

export default [{ component: UpgradeChanges, column: 'main', order: 5 }] satisfies Panel[]
