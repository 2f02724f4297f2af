import NotebookPen from '@lucide/svelte/icons/notebook-pen'
import type { Screen } from '../shell/routes.ts'

const notes = { load: () => import('./Notes.svelte'), stays: true }

export default [
  { ...notes, path: '/notes', sidebar: { label: 'Notes', icon: NotebookPen, order: 50 } },
  { ...notes, path: '/notes/:id' },
] satisfies Screen[]
