import type { Fact } from '../../rules/advancement/sheet-view.ts'
import type { Figure } from '../../rules/figures/figure.ts'
import type { Campaign } from '../campaign.ts'
import { figuresFor } from '../play/outfit.ts'
import { spellsOf } from '../play/spellbook.ts'

const under = (label: string, texts: string[]): Fact[] => texts.map((text) => ({ label, text }))

const alone = (figures: (Figure | null | undefined)[]): Fact[] =>
  figures.flatMap((figure) => (figure ? { label: figure.label, text: figure.text } : []))

/** The figures that a character is played with. Slots by class are among the sheet's own facts. */
export function playFacts(campaign: Campaign, characterId: number): Fact[] {
  const figures = figuresFor(campaign, characterId)
  const { ac, thac0, speed, load, saves, attacks, casters, features, byClass, byAbility } = figures
  return [
    ...alone([ac, thac0, speed, load?.carried, load?.capacity]),
    ...under(
      'Saves',
      saves.map(({ label, text }) => `${label} ${text}`),
    ),
    ...attacks.map(({ name, toHit, damage }) => ({
      label: name,
      text: `${toHit.text} (${damage.text})`,
    })),
    ...casters.flatMap(({ limits, save, attack }) =>
      alone([...Object.values(limits), save, attack]),
    ),
    ...under(
      'Spells',
      spellsOf(campaign, characterId, casters).map(({ name }) => name),
    ),
    ...under(
      'Features',
      features.map(({ name }) => name),
    ),
    ...byClass,
    ...byAbility,
  ]
}
