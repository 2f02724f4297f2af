import { expect, expectAccessible, test } from './support/fixtures.ts'

const FUND = 2

/** Three PCs and one settled session: 1,001 gp leaves each 333 gp, and 2 gp in the fund. */
test.beforeEach(async ({ page, run }) => {
  await run('campaign.create', { name: 'The Drowned Abbey', rules: 'oswr' })
  const opening = { classes: [{ id: 'fighter', levels: 1 }] }
  for (const name of ['Aldric', 'Brenna', 'Tam']) await run('party.add', { name, opening })
  const { id: sessionId } = await run('sessions.begin', { title: 'The Bell Under the Lake' })
  await run('loot.add', { sessionId, text: '1,001 gp\n3 moonstones 50 gp each\nodd idol' })
  await run('awards.settle', { sessionId })
  await page.getByRole('link', { name: 'Treasury' }).click()
})

const holder = (page, name) =>
  page.getByRole('navigation', { name: 'Holders' }).getByRole('link', { name })
const line = (page, text) =>
  page.getByRole('table', { name: 'Ledger' }).getByRole('row', { name: text })

async function choose(page, menu, item) {
  await page.getByRole('button', { name: menu }).click()
  await page.getByRole('menuitem', { name: item }).click()
  return page.getByRole('dialog')
}

async function submit(page, verb) {
  await page.getByRole('dialog').getByRole('button', { name: verb, exact: true }).click()
  await expect(page.getByRole('dialog')).toBeHidden()
}

test('an overdraft shows its shortfall, and a payment its change, before the click', async ({
  page,
}) => {
  await expectAccessible(page)
  await holder(page, 'Aldric').click()
  await page.getByRole('button', { name: 'Spend' }).click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Sum').fill('400')
  await expect(dialog).toContainText('Aldric is 67 gp short of the 400 gp needed.')
  await expect(dialog.getByRole('button', { name: 'Spend' })).toBeDisabled()
  await dialog.getByLabel('Sum').fill('7 cp')
  await expect(dialog).toContainText('Aldric spent 7 cp, with change made')
  await expectAccessible(page)
  await dialog.getByLabel('Note').fill('Ale')
  await page.keyboard.press('Enter')
  await expect(line(page, 'Aldric spent 7 cp · Ale')).toContainText('332.93 gp')
  await expect(holder(page, 'Aldric')).toContainText('332 gp, 9 sp, 3 cp')

  await page.getByLabel('Search the ledger').fill('ale')
  await expect(line(page, '333 gp')).toHaveCount(0)
  await expect(line(page, 'Ale')).toBeVisible()
})

test('a correction carries through a later split, and an overdraft is flagged', async ({
  page,
  run,
}) => {
  await run('treasury.pay', { to: FUND, sum: '88' })
  let dialog = await choose(page, /^More/, 'Split the fund')
  await expect(dialog).toContainText('363 gp')
  await expectAccessible(page)
  await submit(page, 'Split')
  await run('treasury.pay', { from: 3, sum: '360' })

  dialog = await choose(page, 'Change: Party fund received 88 gp', 'Correct')
  await dialog.getByLabel('Sum').fill('28')
  await expect(dialog).toContainText('Aldric is 17 gp short of the 360 gp needed.')
  await submit(page, 'Correct')
  await expect(holder(page, 'Brenna')).toContainText('343 gp')
  await expect(line(page, 'Aldric spent 360 gp')).toContainText('17 gp short')
  await expectAccessible(page)

  await choose(page, 'Change: Aldric spent 360 gp', 'Delete')
  await submit(page, 'Delete')
  await expect(holder(page, 'Aldric')).toContainText('343 gp')
  await expect(page.getByText('17 gp short')).toHaveCount(0)
})

test('items are sold, valued and stowed on a mule', async ({ page }) => {
  await page.getByRole('button', { name: 'Add a bank or stash' }).click()
  await page.getByRole('dialog').getByLabel('Name').fill('The mule')
  await submit(page, 'Add')
  await holder(page, 'Everyone').click()
  await page.getByRole('tab', { name: 'Items' }).click()

  let dialog = await choose(page, 'Actions for moonstones', 'Sell')
  await dialog.getByLabel('How many').fill('2')
  await dialog.getByLabel('Price for all').fill('130')
  await submit(page, 'Sell')
  await expect(holder(page, 'Party fund')).toContainText('132 gp · 2 items')

  dialog = await choose(page, 'Actions for odd idol', 'Rename or value')
  await dialog.getByLabel('Apparent value').fill('300')
  // (1,001 + 150 + 300) ÷ 3.
  await expect(dialog).toContainText('383 → 483')
  await submit(page, 'Done')

  dialog = await choose(page, 'Actions for odd idol', 'Hand over')
  await dialog.getByLabel('To', { exact: true }).selectOption('The mule')
  await submit(page, 'Hand over')
  await expect(holder(page, 'The mule')).toContainText('300 gp')
  await expectAccessible(page)
})

test('a loan is owed until it is repaid, and the dead pass on their goods', async ({
  page,
  run,
}) => {
  await page.keyboard.press('ControlOrMeta+k')
  await page.keyboard.type('lend')
  await page.getByRole('option', { name: 'Lend or borrow' }).click()
  await page.getByLabel('Lender').selectOption('Brenna')
  await page.getByLabel('Sum').fill('40')
  await submit(page, 'Lend')
  await page.getByRole('tab', { name: 'Debts' }).click()
  await page.getByRole('button', { name: 'Repay' }).click()
  await page.getByLabel('Sum').fill('15')
  await submit(page, 'Repay')
  await expect(page.getByRole('row', { name: 'Aldric owes Brenna' })).toContainText('25 gp')
  await expectAccessible(page)

  await run('party.setStatus', { id: 3, status: 'dead' })
  await holder(page, 'Tam').click()
  await page.getByRole('button', { name: 'Pass on' }).click()
  await submit(page, 'Pass on')
  await expect(holder(page, 'Party fund')).toContainText('335 gp')
})

test('a purse explains itself down to the loot line', async ({ page }) => {
  await holder(page, 'Aldric').click()
  await page.getByRole('button', { name: 'why this number?' }).click()
  const dialog = page.getByRole('dialog', { name: 'Why Aldric has 333 gp' })
  await dialog.getByRole('button', { name: 'Why?' }).click()
  await expect(dialog).toContainText('1,001 gp, found in session 1')
  await expect(dialog).toContainText('1,001 gp ÷ 3 shares = 333 gp')
  await expectAccessible(page)
})

test('a true value is kept from the figures until it is revealed', async ({ page, run }) => {
  await page.getByRole('tab', { name: 'Items' }).click()
  await choose(page, 'Actions for moonstones', 'Rename or value')
  await page.getByLabel('True value of one').fill('150')
  await submit(page, 'Done')
  await expect(page.getByRole('row', { name: 'moonstones' })).toContainText('truly 150 gp')
  // (1,001 + 3 × 50) ÷ 3, and then 3 × 100 ÷ 3 more.
  expect(await run('party.get', { id: 1 })).toMatchObject({ xp: 383 })

  const dialog = await choose(page, 'Actions for moonstones', 'Rename or value')
  await dialog.getByLabel('Reveal the true value now').check()
  await expect(dialog).toContainText('483')
  await expectAccessible(page)
  await submit(page, 'Reveal')
  await expect(page.getByRole('row', { name: 'moonstones' })).toContainText('450 gp')
  expect(await run('party.get', { id: 1 })).toMatchObject({ xp: 483 })
})
