// What a character has with them, and what the library says that each thing is.
import type { Library } from '../library/catalogue.ts'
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

const BONUS = /(?<=^|[\s(,])([+\-−])([1-9])(?=$|[\s),])/

/** An item is only ever what its whole name says, with or without a bonus such as "+1". */
export function identify(library: Library, possession: Possession): KitItem {
  const name = possession.countsAs || possession.name
  const [written = '', sign, digit = 0] = BONUS.exec(name) ?? []
  const plain = library('gear').named(name.replace(written, ''))
  // Enchanted gear may have figures of its own, such as a lesser weight.
  const magic = plain && sign !== '+' ? undefined : library('magic').named(name)
  const gear = magic?.base ? library('gear').named(magic.base) : plain
  return {
    ...possession,
    listedAs: (magic ?? gear)?.name,
    gear,
    bonus: written ? Number(digit) * (sign === '+' ? 1 : -1) : (magic?.bonus ?? 0),
    effects: magic?.effects ?? gear?.effects,
    load: magic?.load ?? gear?.load,
  }
}

/** Whether the library knows what it is. */
export const isListed = ({ listedAs }: KitItem): boolean => listedAs !== undefined
