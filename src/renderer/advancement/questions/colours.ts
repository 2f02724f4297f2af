import { folded } from '../../../wording/folding.ts'

export interface NamedColour {
  /** Undefined where the name says nothing of how it looks. */
  colour: string | undefined
  name: string
  isOwn: boolean
}

/** The hex of any colour that the browser has a word for. */
function hexOf(word: string): string | undefined {
  const brush = document.createElement('canvas').getContext('2d')
  if (!brush) return undefined
  brush.fillStyle = 'transparent'
  brush.fillStyle = word
  return brush.fillStyle.startsWith('#') ? brush.fillStyle : undefined
}

/** A swatch whose words begin as typed, or else a colour of the player's own by that name. */
export function colourCalled(name: string, swatches: Record<string, string>): NamedColour {
  const words = folded(name).split(/[\s-]+/)
  const fits = (label: string): boolean =>
    words.every((word) => ` ${folded(label)}`.includes(` ${word}`))
  const swatch = Object.entries(swatches).find(([, label]) => fits(label))
  if (swatch) return { colour: swatch[0], name: swatch[1], isOwn: false }
  // "Sea green" has a word of its own, and "blood red" is at least red.
  const colour = [words.join(''), ...words.toReversed()].map(hexOf).find(Boolean)
  return { colour, name, isOwn: !name.startsWith('#') }
}
