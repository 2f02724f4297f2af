import { ZERO, type Fraction } from '../../rules/exact.ts'
import {
  addCoins,
  moneyText,
  toCoins,
  valueText,
  type Coins,
  type Money,
} from '../../rules/money.ts'
import { pay, swapToHand, type Payment } from '../../rules/payment.ts'
import { figure } from '../../wording/words.ts'
import type { Campaign } from '../campaign.ts'
import { FUND, OUTSIDE, stillExists } from '../records/accounts.ts'
import type { StoryEvent } from '../records/events.ts'
import { covers, type Dependency, type Subject } from './dependencies.ts'
import { debtOn, debtsOf, type Debt } from './loans.ts'
import { goodsBefore, type LineKind, type Transfer } from './transfers.ts'

export interface Move {
  from: number
  to: number
  memo: string
  lootId?: number
  /** Goes by where it comes from and goes to, if absent. Null for the second half of a swap. */
  kind?: LineKind | null
}

interface CountingTerms {
  /** What there is to pay from, if not what was held before the event. */
  held?: Coins
  /** Said of a shortfall in a sum that the GM did not type, such as "for the bank's fee". */
  purpose?: string
}

function plainKind({ from, to, lootId }: Move): LineKind {
  if (from === OUTSIDE) return lootId ? 'find' : 'income'
  return to === OUTSIDE ? 'spending' : 'gift'
}

/** The ledger as one event sees it: what was held just before, and the lines that it writes. */
export class Books {
  readonly campaign: Campaign
  readonly transfers: Transfer[] = []
  readonly shortfalls: { accountId: number; message: string }[] = []
  /** What it looked up. If the past of any of these changes, the event is posted again. */
  readonly dependencies = new Map<string, Dependency>()
  readonly #event: StoryEvent
  readonly #coinsBefore: (accountId: number) => Coins

  constructor(campaign: Campaign, event: StoryEvent, coinsBefore: (accountId: number) => Coins) {
    this.campaign = campaign
    this.#event = event
    this.#coinsBefore = coinsBefore
  }

  coinsOf(accountId: number): Coins {
    this.#read(accountId, 'coins')
    return this.#coinsBefore(accountId)
  }

  quantityOf(accountId: number, itemId: number): number {
    this.#read(accountId, `item ${itemId}`)
    const held = this.campaign.store.value(
      `SELECT sum(quantity * ((to_id = @accountId) - (from_id = @accountId)))
       FROM derived_transfer WHERE item_id = @itemId AND at < @at`,
      { accountId, itemId, at: this.#event.at },
    )
    return held ?? 0
  }

  goodsOf(accountId: number): { itemId: number; quantity: number }[] {
    this.#read(accountId, 'goods')
    return goodsBefore(this.campaign.store, accountId, this.#event.at)
  }

  /**
   * Who owes whom on a loan, and how much: a correction may have passed either side to another
   * heir. If it has ended or gone, nothing is owed between the two that were recorded.
   */
  owingOn(loanId: number, recorded: Move): Move & { owed: Fraction } {
    // Recorded against the fund, since a correction may change who the loan's parties are.
    this.#read(FUND, `loan ${loanId}`)
    const { rules, at } = this.#event
    const debt = debtOn(this.campaign.store, rules, loanId, at)
    if (!debt || debt.borrowerId === debt.lenderId) return { ...recorded, owed: ZERO }
    return { ...recorded, from: debt.borrowerId, to: debt.lenderId, owed: debt.owed }
  }

  debtsOf(accountId: number): Debt[] {
    this.#read(accountId, 'loans')
    return debtsOf(this.campaign.store, this.#event.rules, accountId, this.#event.at)
  }

  /** Says what is wrong. The message follows the holder's name. */
  flag(accountId: number, message: string): void {
    if (stillExists(this.campaign.store, accountId)) this.shortfalls.push({ accountId, message })
  }

  /** Writes a line, unless one of its holders has been removed. */
  write(move: Move, what: Partial<Transfer>): void {
    const { from, to, memo, lootId = null, kind = plainKind(move) } = move
    if (![from, to].every((id) => stillExists(this.campaign.store, id))) return
    const blank = { coins: null, itemId: null, quantity: null, loanId: null, debt: null }
    this.transfers.push({ ...blank, ...what, from, to, lootId, kind, memo })
  }

  /** Moves these very coins, without asking whether they are there. */
  moveCoins(heap: Coins, move: Move): void {
    const coins = addCoins(heap)
    if (Object.keys(coins).length > 0) this.write(move, { coins })
  }

  moveItem(itemId: number, quantity: number, move: Move): void {
    const held = move.from === OUTSIDE ? quantity : this.quantityOf(move.from, itemId)
    if (held < quantity) {
      const has = held > 0 ? `only ${figure(held)}` : 'none'
      this.flag(move.from, `holds ${has} of that item, and cannot part with ${figure(quantity)}.`)
    }
    this.write(move, { itemId, quantity })
  }

  /** Gets together coins worth a price out of what is held, breaking one if need be. */
  countOut(accountId: number, price: Money, terms?: CountingTerms): Coins {
    const { broken, change, handed } = this.#payment(accountId, price, terms)
    this.exchange(accountId, broken, change)
    return handed
  }

  /** Gets together the very coins that a price names, changing others for those that are lacking. */
  countOutAsNamed(accountId: number, price: Money): Coins {
    const named = toCoins(this.#event.rules, price).coins
    const { given, received } = swapToHand(this.#payment(accountId, price), named)
    this.exchange(accountId, given, received)
    return named
  }

  /** Pays a price as one line. */
  pay(price: Money, move: Move): void {
    this.moveCoins(this.countOut(move.from, price), move)
  }

  /** Changes coins for others of the same value. */
  exchange(accountId: number, given: Coins, received: Coins, memo = ''): void {
    this.moveCoins(given, { from: accountId, to: OUTSIDE, memo, kind: 'change' })
    this.moveCoins(received, { from: OUTSIDE, to: accountId, memo: '', kind: null })
  }

  #payment(accountId: number, price: Money, { held, purpose }: CountingTerms = {}): Payment {
    const { rules } = this.#event
    const { coins: named, short: odd } = toCoins(rules, price)
    const asNamed = { broken: {}, change: {}, handed: named, shortfall: ZERO }
    if (accountId === OUTSIDE) return asNamed
    if (!held && odd.equals(0) && covers(this.#coinsBefore(accountId), named)) {
      this.#read(accountId, 'coins', named)
      return asNamed
    }
    const payment = pay(rules, held ?? this.coinsOf(accountId), price)
    if (payment.shortfall.gt(0)) {
      const [short, needed] = [valueText(rules, payment.shortfall), moneyText(rules, price)]
      this.flag(
        accountId,
        `is ${short} short of the ${needed} needed${purpose ? ` ${purpose}` : ''}.`,
      )
    }
    return payment
  }

  #read(accountId: number, subject: Subject, enough: Coins | null = null): void {
    const key = `${accountId} ${subject}`
    // A second look-up may be for other coins, so `enough` no longer describes it.
    this.dependencies.set(key, {
      accountId,
      subject,
      enough: this.dependencies.has(key) ? null : enough,
    })
  }
}
