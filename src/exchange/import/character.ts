import type { CharacterEntry } from '../../campaign/imports/entries.ts'
import { plain } from '../../campaign/names.ts'
import { checkOpening, opening, openSheet } from '../../rules/advancement/opening.ts'
import { classText } from '../../rules/advancement/sheet-view.ts'
import { moneyText } from '../../rules/money.ts'
import { refuse } from '../../rules/refusal.ts'
import type { Ruleset } from '../../rules/ruleset/schema.ts'
import { counted, figure } from '../../wording/words.ts'
import { fingerprintOf, type ParsedRecord } from './plan.ts'
import type { z } from 'zod'

type Written = Omit<CharacterEntry, 'kind' | 'opening'> & { opening: z.input<typeof opening> }

/** Checks a character against the rules, whichever kind of file they came from. */
export function toCharacterRecord(rules: Ruleset, written: Written): ParsedRecord {
  const parsed = opening.safeParse({ ...written.opening, asTyped: true })
  if (!parsed.success)
    refuse('A level, the XP or the hit points are out of range. Check the numbers.')
  const entry: CharacterEntry = { ...written, kind: 'character', opening: parsed.data }
  const { name, player, role, employer, status, coins, gear } = entry
  const { hp, abilities } = entry.opening
  checkOpening(rules, entry.opening)
  if (rules.hitPoints.typed && hp === null) {
    refuse(`${rules.shortName} needs their ${rules.hitPoints.name}. Add a column for it.`)
  }
  const { sheet, xp } = openSheet(rules, entry.opening)
  const details = [
    classText(rules, sheet),
    `${figure(xp)} XP`,
    hp && `${hp} ${rules.hitPoints.name}`,
    rules.abilities.list
      .flatMap(({ id, name }) => (id in abilities ? `${name} ${abilities[id]}` : []))
      .join(', '),
    Object.keys(coins).length > 0 && moneyText(rules, coins),
    gear.length > 0 && counted(gear.length, 'item'),
    player && `played by ${player}`,
    role === 'retainer' && (employer ? `retainer of ${employer}` : 'retainer'),
    status !== 'active' && status,
  ]
  return {
    entry,
    label: name,
    detail: details.filter(Boolean).join(' · '),
    fingerprint: fingerprintOf('character', plain(name)),
  }
}
