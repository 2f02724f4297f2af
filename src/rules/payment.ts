import { fraction, ZERO, type Fraction } from './exact.ts'
import {
  addCoins,
  changeCoins,
  coinage,
  coinOf,
  scaleCoins,
  toCoins,
  valueOf,
  type Coin,
  type Coins,
  type Money,
} from './money.ts'
import type { Ruleset } from './ruleset/schema.ts'

export interface Payment {
  /** A coin that had to be broken first, and the smaller ones that it became. */
  broken: Coins
  change: Coins
  /** Worth the price exactly. */
  handed: Coins
  /** By how much the purse falls short, in value. It still pays, and is overdrawn. */
  shortfall: Fraction
}

/** Coins worth exactly `value`. It backtracks, since a greedy choice can fail at uneven rates. */
function countOut([coin, ...smaller]: Coin[], value: Fraction): Coins | undefined {
  if (value.equals(0)) return {}
  if (!coin) return undefined
  const grain = smaller.reduce((common, each) => common.gcd(each.worth), ZERO)
  if (!value.divisible(grain.gcd(coin.worth))) return undefined
  for (let count = value.div(coin.worth).floor().valueOf(); count >= 0; count--) {
    const rest = countOut(smaller, value.sub(coin.worth.mul(count)))
    if (rest) return addCoins({ [coin.id]: count }, rest)
  }
  return undefined
}

/** Coins worth exactly this much, in those that make change if it can be done. */
function exactly(rules: Ruleset, value: Fraction): Coins | undefined {
  return countOut(changeCoins(rules), value) ?? countOut(coinage(rules), value)
}

/** Pays a price from a purse: in the coins named where it has them, else dearest first. */
export function pay(rules: Ruleset, purse: Coins, price: Money): Payment {
  const handed: Coins = {}
  let owed = valueOf(rules, price)
  const shortfall = owed.sub(valueOf(rules, purse))
  const coins = coinage(rules)
  const left = (id: string): number => Math.max(0, (purse[id] ?? 0) - (handed[id] ?? 0))
  const hand = (coin: (typeof coins)[number], wanted: Fraction): void => {
    const count = Math.min(left(coin.id), wanted.valueOf())
    handed[coin.id] = (handed[coin.id] ?? 0) + count
    owed = owed.sub(coin.worth.mul(count))
  }

  const named = toCoins(rules, price).coins
  for (const coin of coins) hand(coin, fraction(named[coin.id] ?? 0))
  for (const coin of coins) hand(coin, owed.div(coin.worth).floor())
  // Every coin still in the purse is now worth more than is owed, so break the smallest.
  let smallest = owed.gt(0) ? coins.findLast((coin) => left(coin.id) > 0) : undefined
  const [dearest] = changeCoins(rules)
  if (!smallest && dearest && !owed.divisible(dearest.worth)) {
    // An empty purse is overdrawn in one kind alone, so that the next income makes it whole.
    handed[dearest.id] = (handed[dearest.id] ?? 0) + owed.div(dearest.worth).floor().valueOf()
    owed = owed.mod(dearest.worth)
    smallest = dearest
  }
  const rest = exactly(rules, owed)
  const back = smallest ? exactly(rules, smallest.worth.sub(owed)) : {}
  const short = shortfall.gt(0) ? shortfall : ZERO
  if (rest && back) {
    return {
      broken: smallest ? { [smallest.id]: 1 } : {},
      change: smallest ? addCoins(rest, back) : {},
      handed: addCoins(handed, rest),
      shortfall: short,
    }
  }
  // No one coin breaks evenly, so the whole purse is counted out afresh.
  const kept = shortfall.gt(0) ? undefined : exactly(rules, shortfall.neg())
  const { given, received } = swapFor(purse, kept ? addCoins(named, kept) : purse)
  return { broken: given, change: received, handed: named, shortfall: short }
}

export interface Swap {
  given: Coins
  received: Coins
}

/** The coins among these of which there are any. An overdrawn purse has fewer than none of some. */
export function coinsPresent(coins: Coins): Coins {
  return Object.fromEntries(Object.entries(coins).filter(([, count]) => count > 0))
}

/** The least that must change hands to turn one heap into another. */
function swapFor(held: Coins, wanted: Coins): Swap {
  const gained = addCoins(wanted, scaleCoins(held, -1))
  return { given: coinsPresent(scaleCoins(gained, -1)), received: coinsPresent(gained) }
}

/** The one swap after which a payment could be made in these coins, of the same value, instead. */
export function swapToHand({ broken, change, handed }: Payment, coins: Coins): Swap {
  return swapFor(addCoins(broken, handed), addCoins(change, coins))
}

/** Changes a heap into as many of one coin as it will make, and the rest in small change. */
export function changeInto(rules: Ruleset, heap: Coins, coinId: string): Swap {
  const value = valueOf(rules, heap)
  const { worth } = coinOf(rules, coinId)
  const count = value.div(worth).floor()
  const rest = value.lt(0) ? undefined : exactly(rules, value.sub(worth.mul(count)))
  return swapFor(heap, rest ? addCoins({ [coinId]: count.valueOf() }, rest) : heap)
}

/** Changes small coin up into the fewest coins. Coins dearer than any change are left alone. */
export function consolidate(rules: Ruleset, purse: Coins): Swap {
  const [dearest] = changeCoins(rules)
  if (!dearest) return swapFor(purse, purse)
  const small = Object.entries(purse).filter(
    ([id, count]) => count < 0 || coinOf(rules, id).worth.lte(dearest.worth),
  )
  return changeInto(rules, Object.fromEntries(small), dearest.id)
}
