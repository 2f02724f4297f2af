import { counted, figure } from '../../wording/words.ts'
import { roundXp } from '../awards/divide.ts'
import { fraction, toExact, type Exact } from '../exact.ts'
import { moneyText, valueOf, type Money } from '../money.ts'
import { optionName } from '../ruleset/lookup.ts'
import type { Ruleset } from '../ruleset/schema.ts'
import type { Carousing } from './schema.ts'

/** What someone sets out to do between adventures. The rules say what it takes. */
export type Plan =
  | { kind: 'training'; optionId: string }
  | { kind: 'ruled'; jobId: string; subject: string; rank: number; attempt: number }
  | { kind: 'carousing'; price: Money; placeId: string | null; nights: number }
  | { kind: 'own'; name: string; days: number; price: Money }

export interface Check {
  ability: string
  die: number
  target: number
}

/** What a plan takes and brings. */
export interface Quote {
  title: string
  days: number
  price: Money
  xp?: { amount: number; why: string }
  check?: Check
}

/** Where treasure earns its XP by being caroused away, there is carousing even with no table for it. */
export function carousingOf({ downtime, awards, advancement }: Ruleset): Carousing | undefined {
  if (advancement.by !== 'xp') return undefined
  const { treasureXpWhen, xpPerCoin } = awards
  if (treasureXpWhen !== 'caroused' || fraction(xpPerCoin).equals(0)) return downtime.carousing
  return { limits: [], ...downtime.carousing, xpPerCoin }
}

function priced(rules: Ruleset, cost: Exact, times = 1): Money {
  return { [rules.money.standard]: toExact(fraction(cost).mul(times)) }
}

function quoteRuled(rules: Ruleset, plan: Plan & { kind: 'ruled' }): Quote | undefined {
  const job = rules.downtime.jobs.find(({ id }) => id === plan.jobId)
  if (!job) return undefined
  const { check, per } = job
  const outlay = plan.attempt > 1 ? check?.retry : job
  if (!outlay) return undefined
  const times = plan.attempt > 1 || !per ? 1 : plan.rank
  const notes = [
    ...(per ? [`${per.name.toLowerCase()} ${plan.rank}`] : []),
    ...(plan.attempt > 1 ? [`try ${plan.attempt}`] : []),
  ]
  const name = plan.subject ? `${job.name}: ${plan.subject}` : job.name
  return {
    title: notes.length > 0 ? `${name} (${notes.join(', ')})` : name,
    days: outlay.days * times,
    price: priced(rules, outlay.cost, times),
    check: check && {
      ability: check.ability,
      die: check.die,
      target: check.targets[plan.rank - 1] ?? check.targets.at(-1) ?? 0,
    },
  }
}

function quoteCarousing(rules: Ruleset, plan: Plan & { kind: 'carousing' }): Quote | undefined {
  const carousing = carousingOf(rules)
  const place = carousing?.limits.find(({ id }) => id === plan.placeId)
  if (!carousing || (carousing.limits.length > 0 && !place)) return undefined
  const earned = roundXp(rules, valueOf(rules, plan.price).mul(carousing.xpPerCoin))
  const amount = Math.min(earned, (place?.xp ?? Infinity) * plan.nights)
  const title = place ? `Carousing (${place.name.toLowerCase()})` : 'Carousing'
  const spent = `${moneyText(rules, plan.price)} in ${counted(plan.nights, 'night')}`
  const limit = place && amount < earned ? `, at most ${figure(place.xp)} XP a night` : ''
  return {
    title,
    days: plan.nights,
    price: plan.price,
    xp: { amount, why: `${title}: ${spent}${limit}` },
  }
}

/** Undefined if these rules do not offer it. */
export function quote(rules: Ruleset, plan: Plan): Quote | undefined {
  switch (plan.kind) {
    case 'training':
      return {
        title: `Training: ${optionName(rules, plan.optionId)}`,
        days: rules.training?.days ?? 0,
        price: priced(rules, rules.training?.cost ?? '0'),
      }
    case 'ruled':
      return quoteRuled(rules, plan)
    case 'carousing':
      return quoteCarousing(rules, plan)
    case 'own':
      return { title: plan.name, days: plan.days, price: plan.price }
  }
}
