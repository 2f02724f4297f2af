// What a character has with them, and what the library says that each thing is.
import type { Entries, Library } from '../library/catalogue.ts'
import type { Gear } from '../library/schema.ts'
import type { Effects } from './effects.ts'

export const PLACES = ['worn', 'carried', 'stowed'] as const

export interface Possession {
  id: number
  /** As the sheet's reader believes it to be. */
  name: string
  /** The library's name for it, where the GM has said that its own is another: "Sunfang" is "Sword +1". */
  countsAs?: string
  quantity: number
  place: (typeof PLACES)[number]
}

export interface KitItem extends Possession {
  /** The name of its entry in the library. */
  listedAs?: string
  gear: Gear | undefined
  /** Of a magic weapon, armour or shield. */
  bonus: number
  effects: Effects | undefined
  /** Of a bundle of `gear`, or else of one. Undefined if the library does not say. */
  load: string | undefined
}

const BONUS = /(?:(?<=^|[\s(,])([+\-−])|(?<=\p{L})\+)([1-9])(?=$|[\s),])/u

/** Words that leave a thing what it is, and whose it was. */
const ASIDES = /\b(?:(?:suit|set|pair) of|cursed|magic(?:al)?|enchanted|silvered)\b|^.+['’]s /gi

/** A name without its bonus, and then without what follows that: "sword +1, +3 vs trolls" is a sword. */
function plainNames(name: string, bonus: RegExpExecArray | null): string[] {
  const names = bonus ? [name.replace(BONUS, ' '), name.slice(0, bonus.index)] : [name]
  return [...names, ...names.map((each) => each.replace(ASIDES, ' '))]
}

function firstNamed<Item>(entries: Entries<Item>, names: string[]): Item | undefined {
  return [...new Set(names)].map((name) => entries.named(name)).find(Boolean)
}

/** The bonus in the name of a ring or the like is that of its protection. */
function withBonus(effects: Effects | undefined, bonus: number): Effects | undefined {
  return effects && { ...effects, ac: effects.ac && bonus, saves: effects.saves && bonus }
}

/** An item is what its whole name says, but for a bonus such as "+1": a toy sword is no sword. */
export function identify(library: Library, possession: Possession): KitItem {
  const name = possession.countsAs || possession.name
  const written = BONUS.exec(name)
  const bonus = written && Number(written[2]) * (/[-−]/.test(written[0]) ? -1 : 1)
  const names = plainNames(name, written)
  const plain = firstNamed(library('gear'), names)
  // Enchanted gear may have figures of its own, such as a lesser weight. A minus is lost on a search.
  const isMundane = bonus === null ? library('gear').named(name) : plain && bonus < 0
  const magic = isMundane
    ? undefined
    : firstNamed(library('magic'), plain ? [name] : [name, ...names])
  const gear = magic?.base ? library('gear').named(magic.base) : plain
  const effects = magic?.effects ?? gear?.effects
  return {
    ...possession,
    listedAs: (magic ?? gear)?.name,
    gear,
    bonus: bonus ?? magic?.bonus ?? 0,
    effects: bonus === null || gear ? effects : withBonus(effects, bonus),
    load: magic?.load ?? gear?.load,
  }
}

/** Whether the library knows what it is. */
export const isListed = ({ listedAs }: KitItem): boolean => listedAs !== undefined
