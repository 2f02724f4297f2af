import ScrollText from '@lucide/svelte/icons/scroll-text'
import type { Screen } from '../extensions/types.ts'
import Session from './Session.svelte'
import Sessions from './Sessions.svelte'

export default [
  {
    path: '/sessions',
    component: Sessions,
    sidebar: { label: 'Sessions', icon: ScrollText, order: 30 },
  },
  { path: '/sessions/:id', component: Session },
] satisfies Screen[]
