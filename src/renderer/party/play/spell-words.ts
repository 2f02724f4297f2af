import type { PlayView } from '../../characters/view.ts'

export type Caster = PlayView['casters'][number]
export type Spell = Caster['spells'][number]

export function tierText({ tierName }: Pick<PlayView, 'tierName'>, tier: number): string {
  return tier === 0 ? 'Cantrip' : `${tierName} ${tier}`
}
