import ChevronsUp from '@lucide/svelte/icons/chevrons-up'
import Dices from '@lucide/svelte/icons/dices'
import User from '@lucide/svelte/icons/user'
import UserPlus from '@lucide/svelte/icons/user-plus'
import { matches } from '../../wording/matching.ts'
import { read } from '../backend/replies.ts'
import { ADVENTURING, canLevel, subtitleOf } from '../characters/member.ts'
import type { PaletteEntry } from '../extensions/types.ts'
import { characterHref, levelHref, ROLL_HREF } from '../links/party.ts'

const MOST = 8

export default async function partyEntries(typed: string): Promise<PaletteEntry[]> {
  const [found, present] = await Promise.all([
    read('party.find', { text: typed, limit: MOST }),
    read('party.find', { statuses: ADVENTURING }),
  ])
  const characters = found.members.map((member): PaletteEntry => ({
    group: 'Characters',
    label: member.name,
    detail: subtitleOf(member),
    icon: User,
    href: characterHref(member),
  }))
  const actions: PaletteEntry[] = [
    { group: 'Party', label: 'New character', icon: UserPlus, href: '#/party/new' },
    { group: 'Party', label: 'Roll a character', icon: Dices, href: ROLL_HREF },
    ...present.members.filter(canLevel).map(({ id, name }): PaletteEntry => ({
      group: 'Party',
      label: `Level up ${name}`,
      icon: ChevronsUp,
      href: levelHref({ id }),
    })),
  ]
  return [...characters, ...actions.filter(({ label }) => matches(typed, label)).slice(0, MOST)]
}
