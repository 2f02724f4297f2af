import { counted } from '../wording/words.ts'
import { sumOf } from './exact.ts'

/** A number from 0 up to but not including 1, as `Math.random` gives. */
export type Random = () => number

export interface Dice {
  count: number
  sides: number
}

export function diceText({ count, sides }: Dice): string {
  return `${count}d${sides}`
}

export function totalOf(faces: number[]): number {
  return sumOf(faces, (face) => face)
}

export function rollDice({ count, sides }: Dice, random: Random): number[] {
  return Array.from({ length: count }, () => 1 + Math.floor(random() * sides))
}

/** Why these faces cannot have come from these dice, if they cannot. */
export function impossibleFaces(dice: Dice, faces: number[]): string | undefined {
  if (faces.length !== dice.count) {
    return `${diceText(dice)} shows ${counted(dice.count, 'face')}, not ${faces.length}.`
  }
  const odd = faces.find((face) => !Number.isInteger(face) || face < 1 || face > dice.sides)
  return odd === undefined
    ? undefined
    : `A d${dice.sides} cannot show ${odd}. Give 1 to ${dice.sides}.`
}

/** Dice that fall the same way for the same seed (the Park-Miller generator). */
export function seeded(seed: number): Random {
  const MODULUS = 2_147_483_647
  // Squared, so that neighbouring seeds do not begin alike.
  let state = Number((BigInt(seed + 1) * 2_654_435_761n) ** 2n % BigInt(MODULUS - 1)) + 1
  return () => (state = (state * 48_271) % MODULUS) / MODULUS
}
