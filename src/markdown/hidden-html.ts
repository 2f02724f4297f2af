// HTML has more ways to hide words than a list could hold, so these lists say what plainly shows
// them. Any other element is a secret.
import { tagsIn, type Tag } from './html-tags.ts'

const anyOf = (words: string): RegExp => new RegExp(`^(?:${words.trim().replace(/\s+/g, '|')})$`)

const PLAIN_ELEMENT = anyOf(`
  a abbr article b big blockquote br caption center cite code col colgroup dd del div dl dt em
  figcaption figure font h[1-6] hr i img ins kbd li mark ol p pre q s section small span strike
  strong sub summary sup table tbody td tfoot th thead tr u ul`)
const EMPTY_ELEMENT = anyOf('br col hr img')

/** Attributes and style properties that hide nothing, whatever their value. */
const HARMLESS = anyOf(`
  align alt border.* cell(?:padding|spacing) clear colspan dir face float font-family font-style
  font-variant font-weight href id lang list-style.* margin.* markdown name open padding.* rel
  rowspan size src start target text-align text-decoration.* text-transform title type valign
  vertical-align white-space`)

const DARK = anyOf(`
  black blue brown crimson dark[a-z]+ gold gr[ae]y green indigo maroon navy olive orange purple red
  teal violet`)
const PALE = anyOf('beige ivory light[a-z]+ pink transparent white yellow')

/** From 0 for black to 1 for white, if the colour is opaque and in a form that is known here. */
function lightness(colour: string): number {
  if (DARK.test(colour)) return 0
  if (PALE.test(colour)) return 1
  const hex = colour.replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3').match(/^#(..)(..)(..)$/)
  const [red = NaN, green = NaN, blue = NaN] =
    hex?.slice(1).map((pair) => parseInt(pair, 16)) ??
    /^rgb\((\d+), ?(\d+), ?(\d+)\)$/.exec(colour)?.slice(1).map(Number) ??
    []
  return (0.3 * red + 0.6 * green + 0.1 * blue) / 255
}

/** At least 6 pixels, or half of the usual size. */
const isVisibleSize = (size: string): boolean =>
  size === 'auto' || parseFloat(size) >= (size.endsWith('em') ? 0.5 : 6)

function isPlain(name: string, value: string): boolean {
  switch (name) {
    case 'style':
      return value.split(';').every((rule) => {
        const [property = '', setting = ''] = rule.split(':').map((part) => part.trim())
        return property === '' || isPlain(property, setting)
      })
    case 'color':
      return lightness(value) < 0.8
    case 'background':
    case 'background-color':
      // A highlighter's colour is often translucent, which makes it no darker.
      return lightness(value.replace(/(?<=^#.{6})..$/, '')) >= 0.8
    case 'font-size':
    case 'width':
    case 'height':
      return isVisibleSize(value)
    default:
      return HARMLESS.test(name)
  }
}

function hides({ name, attributes, isPaired }: Tag): boolean {
  if (!Object.entries(attributes).every(([key, value]) => isPlain(key, value.toLowerCase())))
    return true
  if (name === 'details') return !('open' in attributes)
  // Alone, an unknown tag is a blank to fill in, such as <Name>.
  return isPaired && !PLAIN_ELEMENT.test(name)
}

export interface HiddenElement {
  name: string
  from: number
  to: number
  /** What lies between its tags. Of a picture, it is the tag itself. */
  body: { from: number; to: number }
}

/** The outermost ones. Each runs to its own closing tag or the end, even where a browser's would not. */
export function hiddenElements(text: string): HiddenElement[] {
  const elements: HiddenElement[] = []
  let depth = 0
  for (const tag of tagsIn(text)) {
    const { name, closes, from, to } = tag
    const open = depth > 0 ? elements.at(-1) : undefined
    if (open) {
      if (name === open.name) depth += closes ? -1 : 1
      if (depth === 0) [open.body.to, open.to] = [from, to]
    } else if (closes || !hides(tag)) continue
    else if (EMPTY_ELEMENT.test(name)) elements.push({ name, from, to, body: { from, to } })
    else {
      elements.push({ name, from, to: text.length, body: { from: to, to: text.length } })
      depth = 1
    }
  }
  return elements
}
