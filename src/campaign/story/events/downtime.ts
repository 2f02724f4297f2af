import { judge } from '../../../rules/downtime/check.ts'
import { quote } from '../../../rules/downtime/plan.ts'
import { highestRank } from '../../../rules/downtime/ranks.ts'
import { OUTSIDE } from '../../records/accounts.ts'
import type { StoryEvent } from '../../records/events.ts'
import type { Career } from '../career.ts'
import type { Effects } from '../effects.ts'
import { pickTrained } from './advancement.ts'

function flagIfUncastable(career: Career, event: StoryEvent<'job'>): void {
  const { rules, detail } = event
  const { plan, title } = detail
  if (plan.kind !== 'ruled') return
  const job = rules.downtime.jobs.find(({ id }) => id === plan.jobId)
  if (!job?.per?.castable) return
  const most = highestRank(rules, career.sheet, job)
  const spells = most > 0 ? `nothing above tier ${most}` : 'no spells'
  if (plan.rank > most)
    career.flag(event, 'unfit-choice', `casts ${spells}, so cannot take up ${title}.`)
}

/** The price and the XP are worked out here, so that they follow a correction of the rules. */
export const jobBegun: Effects<'job'> = {
  advance(career, event) {
    flagIfUncastable(career, event)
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

export const jobChecked: Effects<'job-check'> = {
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

export const jobEnded: Effects<'job-end'> = {
  advance(career, event) {
    const { title, plan, outcome } = event.detail
    if (outcome !== 'done') return
    if (career.status === 'dead')
      career.flag(event, 'unfit-choice', `finished ${title} while dead.`)
    if (plan.kind === 'training') {
      const detail = { optionId: plan.optionId, free: true }
      pickTrained.advance?.(career, { ...event, kind: 'training', detail })
    } else if (plan.kind !== 'carousing') {
      career.note(event, { title: `Finished ${title}`, details: [] })
    }
  },
}
