import { z } from 'zod'
import { byId, nothing, rowId } from '../../campaign/inputs.ts'
import { holders } from '../../campaign/records/accounts.ts'
import { itemContext } from '../../campaign/records/items.ts'
import { lootRows, readFinds, writeFinds } from '../../campaign/sessions/loot.ts'
import * as appraisal from '../../campaign/treasury/appraisal.ts'
import * as dealings from '../../campaign/treasury/dealings.ts'
import { shareInAward, shareWorking, strandsOf } from '../../campaign/treasury/explain.ts'
import { allHoldings, holdingOf } from '../../campaign/treasury/holdings.ts'
import { inventory, inventoryFilter } from '../../campaign/treasury/inventory.ts'
import { ledgerFilter, ledgerPage } from '../../campaign/treasury/ledger.ts'
import { holderSearch, treasuryOverview } from '../../campaign/treasury/overview.ts'
import * as stashes from '../../campaign/treasury/stashes.ts'
import { rolledSum } from '../../campaign/treasury/sums.ts'
import { itemHandover, payment, terms } from '../../campaign/treasury/terms.ts'
import { readRolling } from '../../rules/lines/dice.ts'
import { readTreasure } from '../../rules/lines/treasure/read.ts'
import { command, correcting, query, task } from '../procedure.ts'

const line = z.object({ text: z.string().max(2000) })

export const treasury = {
  'purchase.read': query('What a line to buy would mean', line, (campaign, { text }) =>
    readFinds(itemContext(campaign), text),
  ),
  'purchase.write': query(
    'The fields of a proposal as a line to buy',
    lootRows.pick({ rows: true }),
    (campaign, { rows }) => writeFinds(itemContext(campaign), rows),
  ),
  'purchase.roll': task(
    'A line to buy with its dice rolled, to be previewed and then bought',
    line,
    ({ campaign }, { text }) =>
      readRolling(
        text,
        (typed) => readTreasure(itemContext(campaign), typed),
        campaign.environment.random,
      ).line,
  ),
  'treasury.rollSum': task(
    'A typed sum with its dice rolled, to be previewed and then paid',
    line,
    ({ campaign }, { text }) => rolledSum(campaign, text),
  ),
  'treasury.holders': query(
    'Who can hold treasure',
    z.object({ characterIds: z.array(rowId).optional() }),
    holders,
  ),
  'treasury.holdings': query('What everyone holds', nothing, allHoldings),
  'treasury.holding': query('What one holder has', byId, holdingOf),
  'treasury.overview': query('Balances, debts and overdrafts', holderSearch, treasuryOverview),
  'treasury.ledger': query('A page of the ledger', ledgerFilter, ledgerPage),
  'treasury.strands': query("A holder's coin, summed by kind of line", byId, strandsOf),
  'treasury.share': query('Where a share of coin came from', shareInAward, shareWorking),

  'treasury.deal': command('Record a transaction of any kind', terms, dealings.deal),
  'treasury.pay': command('Give, spend or receive coin', payment, (campaign, given) =>
    dealings.deal(campaign, { kind: 'payment', ...given }),
  ),
  'treasury.handOver': command('Give an item, or part with it', itemHandover, (campaign, given) =>
    dealings.deal(campaign, { kind: 'handover', ...given }),
  ),
  'treasury.dealing': query('A transaction as it would be typed', byId, dealings.dealingTerms),
  'treasury.correct': correcting(
    'Correct a transaction',
    dealings.correction,
    dealings.correctDealing,
  ),
  'treasury.remove': correcting('Delete a transaction', byId, dealings.removeDealing),

  'treasury.items': query('A page of items and who has them', inventoryFilter, inventory),
  'treasury.item': query('An item, with its true value', byId, appraisal.appraisalOf),
  'treasury.editItem': correcting(
    'Rename or value an item',
    appraisal.itemEdit,
    appraisal.editItem,
  ),

  'treasury.addHolder': command('Add a bank or a stash', stashes.newHolder, stashes.addHolder),
  'treasury.renameHolder': command(
    'Rename a bank or a stash',
    stashes.holderName,
    stashes.renameHolder,
  ),
  'treasury.setHolderKind': correcting(
    'Make a stash a bank, or a bank a stash',
    stashes.holderKind,
    stashes.setHolderKind,
  ),
  'treasury.mergeHolder': command(
    'Merge a bank or a stash into another holder',
    stashes.merger,
    stashes.mergeHolder,
  ),
  'treasury.removeHolder': command('Remove an unused bank or stash', byId, stashes.removeHolder),
}
