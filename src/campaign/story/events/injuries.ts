// What befalls a character's body, apart from their levels.
import { changeText, scoreOf, abilityText, type Change } from '../../../rules/advancement/sheet.ts'
import { abilityName } from '../../../rules/ruleset/lookup.ts'
import type { StoryEvent } from '../../records/events.ts'
import type { Career } from '../career.ts'
import type { Effects } from '../effects.ts'

/** Gives the sheet other changes, and says what that does to the ability in question. */
function alter(
  career: Career,
  event: StoryEvent,
  ability: string | null,
  changes: Change[],
): string[] {
  const { rules } = event
  const before = career.sheet
  career.sheet = { ...before, changes }
  if (!ability) return []
  const [was, now] = [scoreOf(rules, before, ability), scoreOf(rules, career.sheet, ability)]
  const [name, { min, max }] = [abilityName(rules, ability), rules.abilities]
  const written = (score: number): string => abilityText(rules, score)
  if (now < Math.min(min, was) || now > Math.max(max, was)) {
    const range = `from ${written(min)} to ${written(max)}`
    career.flag(event, 'unfit-choice', `has ${name} ${written(now)}, but it runs ${range}.`)
  }
  return [`${name} ${written(was)} → ${written(now)}`]
}

export const injured: Effects<'injury'> = {
  advance(career, event) {
    const { name, ability, by } = event.detail
    const injury = { ability, by, injury: { id: event.id, name } }
    const details = alter(career, event, ability, [...(career.sheet.changes ?? []), injury])
    career.note(event, { title: `Injured: ${name}`, details, day: event.day })
  },
}

export const recovered: Effects<'recovery'> = {
  advance(career, event) {
    const { changes = [] } = career.sheet
    const healed = changes.find(({ injury }) => injury?.id === event.detail.injuryId)
    if (!healed?.injury) return
    const others = changes.filter((change) => change !== healed)
    const details = alter(career, event, healed.ability, others)
    career.note(event, { title: `Healed: ${healed.injury.name}`, details, day: event.day })
  },
}

export const abilityChanged: Effects<'ability'> = {
  advance(career, event) {
    const { name, ...change } = event.detail
    const details = alter(career, event, change.ability, [...(career.sheet.changes ?? []), change])
    career.note(event, { title: name || changeText(event.rules, change), details, day: event.day })
  },
}
