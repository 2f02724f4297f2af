import { z } from 'zod'
import {
  checkOpening,
  HIGHEST_OPENING,
  opening,
  openSheet,
  type Opened,
  type Opening,
} from '../../rules/advancement/opening.ts'
import { topLevel } from '../../rules/advancement/progress.ts'
import { viewSheet, type SheetView } from '../../rules/advancement/sheet-view.ts'
import { writeMoney } from '../../rules/lines/price.ts'
import type { Money } from '../../rules/money.ts'
import { Refusal } from '../../rules/refusal.ts'
import { optionsOf } from '../../rules/ruleset/lookup.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import type { Campaign } from '../campaign.ts'
import { found, label, rowId, shortText } from '../inputs.ts'
import { purseOf } from '../records/accounts.ts'
import { characterName } from '../records/characters.ts'
import { eventsOfKind, record, type StoryEvent } from '../records/events.ts'
import { refuseIfFlagged } from '../records/flags.ts'
import type { Arrival } from '../story/events/party.ts'
import { arrangementsOf } from '../treasury/stashes.ts'
import { rolledSum, typedSum } from '../treasury/sums.ts'
import { seatPlayer } from './players.ts'
import { checkedPost, post } from './standing.ts'

const beginnings = z.object({ opening, coins: z.string().trim().default('') })
export const newCharacter = beginnings.extend({
  name: label,
  player: shortText.default(''),
  ...post.shape,
})
export const openingCorrection = beginnings.extend({ id: rowId })
/** With an id, it goes by the rules under which that character joined. */
export const openingTrial = z.object({ opening, id: rowId.optional() })

/** A trial may still lack what must be typed in; a character may not. */
function checkComplete(rules: Ruleset, opening: Opening): void {
  checkOpening(rules, opening)
  if (rules.hitPoints.typed && opening.hp === null) {
    throw new Refusal('invalid', `Type in their ${rules.hitPoints.name}.`, 'opening.hp')
  }
}

function startingCoins(rules: Ruleset, typed: string): Money {
  return typed === '' ? {} : typedSum(rules, typed, 'coins')
}

export function arrivalOf(campaign: Campaign, id: number): StoryEvent<'join'> {
  return found(eventsOfKind(campaign, 'join', 'character_id = ?', id)[0], 'character')
}

export function addCharacter(
  campaign: Campaign,
  input: z.output<typeof newCharacter>,
): { id: number } {
  const { store, rules } = campaign
  checkComplete(rules, input.opening)
  const id = store.insert('character', {
    name: input.name,
    player_id: seatPlayer(campaign, input.player),
  })
  store.insert('account', { kind: 'purse', character_id: id })
  const arrival = {
    ...checkedPost(campaign, id, input),
    opening: input.opening,
    coins: startingCoins(rules, rolledSum(campaign, input.coins)),
  }
  refuseIfFlagged(campaign, record(campaign, 'join', arrival, { characterId: id }))
  campaign.describe(`Added ${input.name} to the party`)
  return { id }
}

export function correctOpening(
  campaign: Campaign,
  input: z.output<typeof openingCorrection>,
): void {
  const { id, rules, detail } = arrivalOf(campaign, input.id)
  checkComplete(rules, input.opening)
  const arrival: Arrival = {
    ...detail,
    opening: input.opening,
    coins: startingCoins(rules, rolledSum(campaign, input.coins)),
  }
  campaign.store.update('event', id, { detail: arrival })
  refuseIfFlagged(campaign, id)
  campaign.describe(`Changed how ${characterName(campaign, input.id)} started`)
}

/** A character's beginnings, as `correctOpening` takes them. */
export function openingOf(
  campaign: Campaign,
  { id }: { id: number },
): { opening: Opening; coins: string; eventId: number } {
  const { rules, detail, id: eventId } = arrivalOf(campaign, id)
  const coins = Object.keys(detail.coins).length > 0 ? writeMoney(rules, detail.coins) : ''
  return { opening: detail.opening, coins, eventId }
}

export function tryOpening(
  campaign: Campaign,
  input: z.output<typeof openingTrial>,
): Omit<Opened, 'sheet'> & { sheet: SheetView } {
  const { rules } = input.id ? arrivalOf(campaign, input.id) : campaign
  checkOpening(rules, input.opening)
  const opened = openSheet(rules, input.opening)
  return { ...opened, sheet: viewSheet(rules, opened.sheet) }
}

export interface CreationRules {
  classes: { id: string; name: string; topLevel: number }[]
  abilities: Ruleset['abilities']
  hitPoints: Ruleset['hitPoints']
  /** Some class or ancestry gives a boost to an ability, so it matters whether scores already count it. */
  startingBoost: boolean
  /** The dice for each ability, if the game has any. */
  abilityDice: string | null
  buysGear: boolean
  multiclass: boolean
  apprentices: boolean
  usesXp: boolean
}

export function creationRules({ rules }: Campaign): CreationRules {
  return {
    classes: rules.classes
      .filter((entry) => !entry.archived)
      .map(({ id, name }) => ({
        id,
        name,
        topLevel: Math.min(topLevel(rules, id), HIGHEST_OPENING),
      })),
    abilities: rules.abilities,
    hitPoints: rules.hitPoints,
    startingBoost:
      rules.steps.some((step) => step.kind === 'raise-ability' && step.ability) ||
      optionsOf(rules).some(({ raises, freeRaises }) => raises ?? freeRaises),
    abilityDice: rules.creation?.abilities?.dice ?? null,
    buysGear: rules.creation?.buysGear ?? false,
    apprentices: rules.apprentices,
    usesXp: rules.advancement.by === 'xp',
    multiclass: rules.multiclass !== undefined,
  }
}

/** For a character added by mistake. One who has had a share of anything is part of others' figures. */
export function removeCharacter(campaign: Campaign, { id }: { id: number }): void {
  const name = characterName(campaign, id)
  const entangled = campaign.store.value(
    `SELECT 1 FROM derived_claim WHERE character_id = @id
     UNION ALL
     SELECT 1 FROM account a JOIN derived_transfer t ON t.from_id = a.id OR t.to_id = a.id
     JOIN event e ON e.id = t.event_id WHERE a.character_id = @id AND e.character_id IS NOT @id`,
    { id },
  )
  if (entangled) {
    throw new Refusal(
      'invalid',
      `${name} has shared in XP or treasure, so cannot be removed. Retire them instead.`,
    )
  }
  const arranged = arrangementsOf(campaign, purseOf(campaign.store, id))
  if (arranged) {
    throw new Refusal('invalid', `${name} ${arranged}. Change that first, or retire them instead.`)
  }
  campaign.store.remove('character', id)
  campaign.describe(`Removed ${name} from the campaign`)
}
