// What a character is played with, in words. It has no ids, whose gaps would show what is hidden.
import { viewPlay, type GearView } from '../../campaign/play/view.ts'
import { unknownToPlayers } from '../../campaign/players/beliefs.ts'
import type { Fact } from '../../rules/advancement/sheet-view.ts'
import type { Figure } from '../../rules/figures/figure.ts'
import type { ExportContext } from './context.ts'

/** True of what players do not know, and otherwise left out. */
type Secret = { secret?: true }

export interface PlayRecord {
  portrait: string | null
  notes: string
  figures: Fact[]
  saves: Fact[]
  attacks: (Record<'name' | 'toHit' | 'damage', string> & { range: string | null } & Secret)[]
  gear: Pick<GearView, 'name' | 'quantity' | 'place' | 'magic' | 'load'>[]
  tierName: string
  slots: { of: string; tier: number; slots: number; spent: number }[]
  spells: (Record<'name' | 'range' | 'duration' | 'dice', string> &
    Record<'tier' | 'prepared', number>)[]
  features: string[]
  fields: (Fact & Secret)[]
  /** For the GM: true names, and the reasons behind figures. */
  secrets?: string[]
}

const factsOf = (figures: (Figure | null | undefined)[]): Fact[] =>
  figures.flatMap((each) => (each ? { label: each.label, text: each.text } : []))

export function playFor(context: ExportContext, id: number): PlayRecord {
  const play = viewPlay(context.campaign, { id })
  const { portrait, notes, hp, ac, thac0, speed, load, gear, casters, tierName } = play
  const disguised = gear.filter(({ knownAs }) => knownAs !== null)
  const secrets = [
    ...disguised.map(({ name, knownAs }) => `${knownAs} is truly ${name}`),
    ...unknownToPlayers(context, play).remarks,
  ]
  return {
    ...{ portrait, notes, tierName },
    figures: [
      { label: hp.name, text: `${hp.current.text} of ${hp.most}` },
      ...factsOf([ac, thac0, speed]),
      ...factsOf([load?.carried]).map(({ label, text }) => ({
        label,
        text: `${text} of ${load?.capacity.text} ${load?.unit}`,
      })),
      ...factsOf(casters.flatMap(({ save, attack }) => [save, attack])),
      ...play.byAbility,
      ...play.byClass,
    ],
    saves: factsOf(play.saves),
    attacks: play.attacks.map(({ itemId, name, toHit, damage, range }) => ({
      ...{ name, toHit: toHit.text, damage: damage.text, range },
      secret: disguised.some((item) => item.id === itemId) || undefined,
    })),
    gear: gear.map(({ name, knownAs, quantity, place, magic, load }) => ({
      name: knownAs ?? name,
      ...{ quantity, place, magic, load },
    })),
    slots: play.pools.flatMap(({ name, tiers }) =>
      tiers.map(({ tier, slots, spent }) => ({ of: name, tier, slots: slots.value, spent })),
    ),
    spells: [...casters.flatMap(({ spells }) => spells), ...play.otherSpells].map(
      ({ name, tier, prepared, range, duration, dice }) => ({
        name,
        tier,
        prepared,
        range,
        duration,
        dice,
      }),
    ),
    features: play.features.map(({ name }) => name),
    fields: play.fields.flatMap(({ name, value, shared }) =>
      value ? { label: name, text: value, secret: !shared || undefined } : [],
    ),
    secrets: secrets.length > 0 ? secrets : undefined,
  }
}
