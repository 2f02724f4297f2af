import { z } from 'zod'
import { OUTCOMES } from '../../rules/lines/foes/outcomes.ts'
import { Refusal } from '../../rules/refusal.ts'
import type { Campaign } from '../campaign.ts'

const USUAL = `asleep blessed bleeding blind blinded burning charmed concentrating confused cursed
  dazed deafened diseased dodging dying entangled exhausted fleeing flying frightened grappled hasted
  held hidden incapacitated invisible paralysed paralyzed petrified poisoned prone raging restrained
  silenced sleeping slowed stunned surprised turned unconscious webbed`.split(/\s+/)

export const CONDITION = /^\p{L}[\p{L}\p{M}'’ -]{0,39}$/u

export const namedCondition = z.object({
  name: z.string().trim().toLowerCase().regex(CONDITION, 'Name a condition in up to 40 letters'),
})

export interface Conditions {
  usual: string[]
  /** The GM's own. */
  added: string[]
}

export function listConditions({ store }: Campaign): Conditions {
  const added = store.value<string>('SELECT conditions FROM campaign') ?? ''
  return { usual: USUAL, added: added.split('\n').filter(Boolean) }
}

export function conditionsOf(campaign: Campaign): string[] {
  return [...USUAL, ...listConditions(campaign).added]
}

function keep({ store }: Campaign, added: string[]): void {
  store.update('campaign', 1, { conditions: added.toSorted().join('\n') })
}

export function addCondition(campaign: Campaign, given: { name: string }): void {
  const name = given.name.replace(/ +/g, ' ')
  if (conditionsOf(campaign).includes(name) || OUTCOMES.has(name))
    throw new Refusal('invalid', `A fight already knows “${name}”.`, 'name')
  keep(campaign, [...listConditions(campaign).added, name])
  campaign.describe(`Added the condition “${name}”`)
}

export function removeCondition(campaign: Campaign, { name }: { name: string }): void {
  const { added } = listConditions(campaign)
  if (!added.includes(name))
    throw new Refusal('invalid', `“${name}” is not a condition that you added.`, 'name')
  keep(
    campaign,
    added.filter((other) => other !== name),
  )
  campaign.describe(`Removed the condition “${name}”`)
}
