import { oneOf } from './tokens.ts'

export const isEach = oneOf('each ea apiece')
export const isWorth = oneOf('worth value valued val cost costs costing price priced appraised')
export const isRoughly = oneOf('~ about approx approximately around roughly circa ca maybe est')
export const isAnd = oneOf('and & + plus')
export const isLead = oneOf('of at for x')
export const isTowards = oneOf('to →')
export const isPointer = oneOf('a an the his her its their')
export const isOpening = oneOf('( [')
export const isClosing = oneOf(') ]')
export const isVague = oneOf('several some many few various assorted handful lots couple numerous')

export const isPlural = (word: { text: string } | undefined): boolean =>
  /\p{L}[^su'\d]s$/u.test(word?.text ?? '')

/** Words that lead from a sum to where it lay or whence it came. */
export const isPlace = oneOf(`in inside within from on under beneath behind at among for by near
  beside below atop next hidden buried stashed scattered found stolen looted taken loose`)
export const isHolding = oneOf('containing contains holding holds with has had filled full')

export const isMeasure = oneOf(`' " ” % ft foot feet inch inches yd yard yards m cm mm metre metres
  meter meters mile miles lb lbs pound pounds oz ounce ounces kg kilo kilos gram grams ton tons cn
  gallon gallons gal pint pints quart quarts litre litres liter liters carat carats ct karat kt
  charge charges uses slot slots h league st nd rd th handed headed eyed sided legged year years vintage heads`)

export const isContainer = oneOf(`purse purses pouch pouches bag bags sack sacks chest chests coffer
  coffers box boxes strongbox lockbox urn urns jar jars pot pots barrel barrels crate crates casket
  pile piles heap heaps stack stacks cache stash hoard vault case quiver bundle set
  backpack satchel saddlebag saddlebags pocket pockets drawer trunk`)

/** Names for money itself, or for a payment of it. */
export const isCash = oneOf(`coins coinage cash money change reward bounty payment pay wages
  ransom fee bribe loot treasure hoard found looted got gained received won earned purse purses pouch pouches`)

/** Words that tell of a find without naming it. */
export const isFinding = oneOf('we found looted got gained received took recovered')

/** Things of which a pair is one item. */
export const isWornInPairs = oneOf(`boots shoes slippers sandals gloves gauntlets bracers greaves
  goggles spectacles lenses trousers breeches manacles shears scissors tongs scales`)

/** Whether words that begin so go on about the last thing, rather than naming another. */
export function describes(word: { text: string } | undefined): boolean {
  return (
    isPlace(word) ||
    isTowards(word) ||
    isHolding(word) ||
    isRemark(word) ||
    /^.{3,}(ed|ly)$/.test(word?.text ?? '')
  )
}

const isRemark = oneOf(`set made inlaid of but if when which that very not all both one no non-magic
  broken worn heavy fragile bulky magic magical mundane nonmagical non-magical`)
