import { z } from 'zod'
import { signed } from '../../../wording/words.ts'
import { rankableName } from '../../ruleset/lookup.ts'
import { stepBase } from '../../ruleset/parts.ts'
import { levelsIn } from '../sheet.ts'
import type { StepKind } from '../step.ts'

export const classBonusesStep = stepBase
  .extend({ kind: z.literal('class-bonuses') })
  .describe('Add whatever the class lists under `bonuses` for this class level')

export const classBonuses: StepKind<z.output<typeof classBonusesStep>> = {
  take({ title }, { rules, sheet, number, characterClass, opening }, ask) {
    const classLevel = levelsIn(sheet, characterClass.id)
    const bonuses = characterClass.bonuses.filter((bonus) => bonus.level === classLevel)
    if (bonuses.length === 0 && !opening)
      ask.note(`The ${characterClass.name} has none at this level.`)
    for (const bonus of bonuses) {
      sheet.notes.push({ level: number, label: title, text: bonus.name })
      // The ranks that a character joins with are typed in whole.
      const free = opening ? [] : Object.entries(bonus.ranks)
      for (const [id, ranks] of free) sheet.ranks.push({ level: number, id, ranks })
      const ranks = free.map(([id, count]) => `${rankableName(rules, id)} ${signed(count)}`)
      ask.gain(ranks.length > 0 ? `${bonus.name} (${ranks.join(', ')})` : bonus.name)
    }
  },
}
