import ArrowDownToLine from '@lucide/svelte/icons/arrow-down-to-line'
import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right'
import ArrowUpFromLine from '@lucide/svelte/icons/arrow-up-from-line'
import Eraser from '@lucide/svelte/icons/eraser'
import HandCoins from '@lucide/svelte/icons/hand-coins'
import HandHelping from '@lucide/svelte/icons/hand-helping'
import Handshake from '@lucide/svelte/icons/handshake'
import Layers from '@lucide/svelte/icons/layers'
import PackagePlus from '@lucide/svelte/icons/package-plus'
import ScrollText from '@lucide/svelte/icons/scroll-text'
import ShoppingBag from '@lucide/svelte/icons/shopping-bag'
import Split from '@lucide/svelte/icons/split'
import Tag from '@lucide/svelte/icons/tag'
import type { Icon } from '../../ui/types.ts'
import type { Terms } from '../types.ts'

/** What a dialog asks. A field is there if it has a label. */
export interface TransactionForm {
  kind: Terms['kind']
  title: string
  /** On its button. */
  verb: string
  icon: Icon
  about?: string
  /** Said only in a game where treasure earns XP. */
  aboutXp?: string
  from?: string
  to?: string
  /** The label for someone outside the party, on each side where that can be chosen. */
  outside?: { from?: string; to?: string }
  what?: string
  item?: string
  sum?: string
  /** What an empty sum means, where it may be left empty. */
  blankSum?: string
  /** An example of a note. */
  memo?: string
}

const forms = {
  give: {
    kind: 'payment',
    title: 'Give coin',
    verb: 'Give',
    icon: HandCoins,
    from: 'From',
    to: 'To',
    sum: 'Sum',
  },
  spend: {
    kind: 'payment',
    title: 'Spend coin',
    verb: 'Spend',
    icon: ArrowUpFromLine,
    from: 'Who pays',
    sum: 'Sum',
    memo: 'A week at the inn',
  },
  receive: {
    kind: 'payment',
    title: 'Receive coin',
    verb: 'Receive',
    icon: ArrowDownToLine,
    aboutXp: 'It earns no XP. Treasure that does is logged in a session.',
    to: 'Who gets it',
    sum: 'Sum',
    memo: 'Won at dice',
  },
  buy: {
    kind: 'purchase',
    title: 'Buy an item',
    verb: 'Buy',
    icon: ShoppingBag,
    to: 'Who buys',
    what: 'What',
    sum: 'Price for all',
    blankSum: 'Its value',
  },
  sell: {
    kind: 'sale',
    title: 'Sell an item',
    verb: 'Sell',
    icon: Tag,
    aboutXp: 'A sale earns no XP, whatever the price.',
    from: 'Who sells',
    to: 'To',
    outside: { to: 'A merchant' },
    item: 'Item',
    sum: 'Price for all',
    blankSum: 'Its value',
  },
  handOver: {
    kind: 'handover',
    title: 'Hand over an item',
    verb: 'Hand over',
    icon: HandHelping,
    from: 'From',
    to: 'To',
    outside: { to: 'Nobody: used up or lost' },
    item: 'Item',
  },
  addItem: {
    kind: 'purchase',
    title: 'Add an item',
    verb: 'Add',
    icon: PackagePlus,
    about: 'For gifts and starting gear. It costs nothing.',
    to: 'Who has it',
    what: 'What',
  },
  split: {
    kind: 'split',
    title: 'Split the fund',
    verb: 'Split',
    icon: Split,
    from: 'Out of',
    sum: 'Sum',
    blankSum: 'All the coin',
  },
  exchange: {
    kind: 'exchange',
    title: 'Exchange coins',
    verb: 'Exchange',
    icon: ArrowLeftRight,
    from: 'Whose coins',
    sum: 'Coins to change',
  },
  consolidate: {
    kind: 'consolidation',
    title: 'Consolidate a purse',
    verb: 'Consolidate',
    icon: Layers,
    about: 'Changes small coin up into as few coins as it can.',
    from: 'Whose coins',
  },
  lend: {
    kind: 'loan',
    title: 'Lend or borrow',
    verb: 'Lend',
    icon: Handshake,
    from: 'Lender',
    to: 'Borrower',
    outside: { from: 'Someone outside the party', to: 'Someone outside the party' },
    sum: 'Sum',
    memo: 'Due at midwinter',
  },
  repay: {
    kind: 'repayment',
    title: 'Repay a loan',
    verb: 'Repay',
    icon: Handshake,
    sum: 'Sum',
    blankSum: 'All that is owed',
  },
  writeOff: { kind: 'write-off', title: 'Write off a loan', verb: 'Write off', icon: Eraser },
  passOn: {
    kind: 'bequest',
    title: 'Pass on everything',
    verb: 'Pass on',
    icon: ScrollText,
    about: 'All the coin and every item go to the heir.',
    from: 'From',
    to: 'Heir',
  },
} satisfies Record<string, TransactionForm>

export const DEBTS_TOO = 'What they owe and are owed passes too'

export type FormName = keyof typeof forms
export const FORMS: Record<FormName, TransactionForm> = forms

/** The forms that need no loan chosen first, grouped as in the menu. */
export const OFFERED: FormName[][] = [
  ['give', 'spend', 'receive'],
  ['buy', 'sell', 'handOver', 'addItem'],
  ['split', 'exchange', 'consolidate'],
  ['lend', 'passOn'],
]
