import { judge, type Throw } from '../../../rules/downtime/check.ts'
import { quote, type Check, type Plan } from '../../../rules/downtime/plan.ts'
import { OUTSIDE } from '../../records/accounts.ts'
import type { EventKind } from '../event-kind.ts'
import { pickTrained } from './advancement.ts'

export interface Undertaking {
  plan: Plan
  /** The holder who pays. Null if the GM lets it go free. */
  payerId: number | null
  /** What it was called, and the days that it was to wait and to last, when it was paid for. */
  title: string
  wait: number
  days: number
}

/** The price and the XP are worked out here, so that they follow a correction of the rules. */
export const jobBegun: EventKind<Undertaking> = {
  kind: 'job',
  advance(career, event) {
    const terms = quote(event.rules, event.detail.plan)
    if (!terms) {
      career.flag(
        event,
        'unfit-choice',
        `took up ${event.detail.title}, which the rules do not offer.`,
      )
    } else if (terms.xp) career.gainXp(event, { ...terms.xp, private: false })
  },
  post(books, { rules, detail: { plan, payerId } }) {
    const terms = quote(rules, plan)
    if (terms && payerId) books.pay(terms.price, { from: payerId, to: OUTSIDE, memo: terms.title })
  },
}

export interface Attempt extends Throw {
  jobId: number
  title: string
  check: Check
  /** As it was judged at the table. What followed rests on that, so a correction only flags it. */
  passed: boolean
  working: string
}

export const jobChecked: EventKind<Attempt> = {
  kind: 'job-check',
  advance(career, event) {
    const { title, check, passed } = event.detail
    const now = judge(event.rules, career.sheet, check, event.detail)
    const verdict = passed ? 'passed' : 'failed'
    career.note(event, { title: `${title}: check ${verdict}`, details: [now.working] })
    if (now.passed === passed) return
    const message = `${verdict} the check for ${title}, but now would not have. ${now.working}.`
    career.flag(event, 'unfit-choice', message)
  },
}

export type Outcome = 'done' | 'failed' | 'abandoned'

export const jobEnded: EventKind<{ jobId: number; title: string; plan: Plan; outcome: Outcome }> = {
  kind: 'job-end',
  advance(career, event) {
    const { title, plan, outcome } = event.detail
    if (outcome !== 'done') return
    if (plan.kind === 'training') {
      const detail = { optionId: plan.optionId, free: true }
      pickTrained.advance?.(career, { ...event, kind: pickTrained.kind, detail })
    } else if (plan.kind !== 'carousing') {
      career.note(event, { title: `Finished ${title}`, details: [] })
    }
  },
}
