// The GM's figures go by what items truly are, so their documents say where the players' differ.
import { everyFigure } from '../../rules/figures/figures.ts'
import { signed } from '../../wording/words.ts'
import { figuresFor } from '../play/outfit.ts'
import type { PlayView } from '../play/view.ts'
import { audienceOf, type Audience } from './audience.ts'

export interface UnknownToPlayers {
  /** Why a figure was overruled, and what players take one to be. */
  remarks: string[]
  /** Those of the sheet's cautions that theirs lacks. */
  cautions: string[]
}

export function unknownToPlayers({ campaign, isGm }: Audience, play: PlayView): UnknownToPlayers {
  if (!isGm) return { remarks: [], cautions: [] }
  const believed = figuresFor(audienceOf(campaign, 'players').campaign, play.id)
  const theirs = new Map(everyFigure(believed).map((each) => [each.key, each]))
  const remarks = everyFigure(play).flatMap(({ key, label, text }) => {
    const [ruling, seen] = [play.overrulings.find((each) => each.key === key), theirs.get(key)]
    const change = ruling?.how === 'by' ? `by ${signed(ruling.amount)}` : `to ${text}`
    return [
      ...(ruling ? [`${label} is overruled ${change}${ruling.why && `: ${ruling.why}`}`] : []),
      ...(seen && seen.text !== text ? [`${label}: players believe ${seen.text}`] : []),
    ]
  })
  return { remarks, cautions: play.cautions.filter((text) => !believed.cautions.includes(text)) }
}
