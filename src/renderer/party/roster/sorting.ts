import { alphabetically } from '../../../wording/matching.ts'
import { STATUS_NAMES, type Member } from '../../characters/member.ts'
import type { Sort } from '../../ui/types.ts'

const statuses = Object.keys(STATUS_NAMES)

const COMPARISONS = {
  name: (a, b) => alphabetically(a.name, b.name),
  player: (a, b) => alphabetically(a.player ?? '', b.player ?? ''),
  class: (a, b) => alphabetically(a.classText, b.classText),
  level: (a, b) => a.level - b.level,
  xp: (a, b) => a.xp - b.xp,
  hp: (a, b) => a.hp - b.hp,
  purse: (a, b) => a.purse.value - b.purse.value,
  status: (a, b) => statuses.indexOf(a.status) - statuses.indexOf(b.status),
} satisfies Record<string, (a: Member, b: Member) => number>

export type RosterSort = Sort<keyof typeof COMPARISONS>

/** Those of one status stay together, whatever the sort. */
export function inRosterOrder(
  members: Member[],
  { by, descending }: RosterSort = { by: 'name', descending: false },
): Member[] {
  const { status, name } = COMPARISONS
  return members.toSorted(
    (a, b) =>
      (by === 'status' ? 0 : status(a, b)) ||
      COMPARISONS[by](a, b) * (descending ? -1 : 1) ||
      name(a, b),
  )
}

export interface Retinue {
  leader: Member
  retainers: Member[]
}

/** Puts retainers under their employer, where that is a PC in the list with the same status. */
export function retinues(members: Member[]): Retinue[] {
  const pcs = new Map(members.filter(({ role }) => role === 'pc').map((pc) => [pc.id, pc]))
  const following = Map.groupBy(members, ({ employerId, status }) =>
    employerId !== null && pcs.get(employerId)?.status === status ? employerId : 'nobody',
  )
  return (following.get('nobody') ?? []).map((leader) => ({
    leader,
    retainers: following.get(leader.id) ?? [],
  }))
}
