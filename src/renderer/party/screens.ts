import Users from '@lucide/svelte/icons/users'
import type { Screen } from '../extensions/types.ts'
import Character from './character/Character.svelte'
import EditOpening from './opening/EditOpening.svelte'
import NewCharacter from './opening/NewCharacter.svelte'
import Party from './Party.svelte'

export default [
  {
    path: '/party',
    component: Party,
    sidebar: { label: 'Party', icon: Users, order: 20 },
  },
  { path: '/party/new', component: NewCharacter },
  { path: '/party/:id', component: Character },
  { path: '/party/:id/replace', component: NewCharacter },
  { path: '/party/:id/hire', component: NewCharacter },
  { path: '/party/:id/opening', component: EditOpening },
] satisfies Screen[]
