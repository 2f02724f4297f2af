import {
  opening as anyOpening,
  openSheet,
  type Opening,
} from '../../../rules/advancement/opening.ts'
import { classText } from '../../../rules/advancement/sheet-view.ts'
import type { Role } from '../../../rules/awards/divide.ts'
import type { Money } from '../../../rules/money.ts'
import { FileFault } from '../../database/faults.ts'
import { OUTSIDE, purseOf } from '../../records/accounts.ts'
import type { Status } from '../../records/status.ts'
import type { EventKind } from '../event-kind.ts'
import { reviewPages } from '../review.ts'

export interface Post {
  role: Role
  employerId: number | null
  apprentice: boolean
}

export interface Arrival extends Post {
  opening: Opening
  coins: Money
}

export const joined: EventKind<Arrival> = {
  kind: 'join',
  advance(career, event) {
    const { role, employerId, apprentice, opening } = event.detail
    // A stranger's file could ask for levels without end.
    if (!anyOpening.shape.classes.safeParse(opening.classes).success) throw new FileFault('damaged')
    const { sheet, xp, pages } = openSheet(event.rules, opening)
    Object.assign(career, { sheet, role, employerId, apprentice })
    if (xp > 0) career.gainXp(event, { amount: xp, why: 'On joining', private: false })
    career.note(event, {
      title: `Joined as ${classText(event.rules, sheet)}`,
      ...reviewPages(career, event, pages, 'on joining'),
    })
  },
  post(books, { detail, characterId }) {
    const to = purseOf(books.campaign.store, characterId)
    books.pay(detail.coins, { from: OUTSIDE, to, memo: 'Starting coin' })
  },
}

const STATUS_TITLES = { active: 'Returned', away: 'Went away', retired: 'Retired', dead: 'Died' }

export const statusChanged: EventKind<{ status: Status }> = {
  kind: 'status',
  advance(career, event) {
    const { status } = event.detail
    if (status === career.status) return
    const title = career.status === 'dead' ? 'Raised from the dead' : STATUS_TITLES[status]
    career.note(event, { title, details: [] })
    career.status = status
  },
}

function changeOfPost(was: Post, { role, apprentice }: Post): string {
  if (role === 'pc') return 'Became a PC'
  if (apprentice !== was.apprentice)
    return apprentice ? 'Became an apprentice' : 'Ended an apprenticeship'
  return was.role === 'pc' ? 'Became a retainer' : 'Changed employer'
}

export const roleChanged: EventKind<Post> = {
  kind: 'role',
  advance(career, event) {
    career.note(event, { title: changeOfPost(career, event.detail), details: [] })
    Object.assign(career, event.detail)
  },
}

export const xpAdjusted: EventKind<{ xp: number; reason: string }> = {
  kind: 'xp',
  advance(career, event) {
    career.gainXp(event, { amount: event.detail.xp, why: event.detail.reason, private: true })
  },
}
