import { button, choose, field, visit } from './support/controls.ts'
import { expect, expectAccessible, test } from './support/fixtures.ts'
import { newCampaign, recruit } from './support/party.ts'

/** Tam has 10 gp of his own, and 40 gp that Aldric lent him. Purses follow the fund, from 3. */
test.beforeEach(async ({ page, run }) => {
  await newCampaign(page, run)
  for (const [name, coins] of Object.entries({ Aldric: '100', Brenna: '50', Tam: '10' }))
    await recruit(run, name, { coins })
  await run('treasury.deal', { kind: 'loan', from: 3, to: 5, sum: '40' })
})

const purses = async (run) => (await run('party.list')).map(({ purse }) => purse.value)

test('a death asks who inherits, shows what follows, and is undone in one step', async ({
  page,
  run,
}) => {
  await visit(page, `/sessions/${(await run('sessions.begin')).id}`)
  await choose(page, /^Tam$/, 'Died in this session')
  await expect(field(page, 'Tam’s belongings')).toBeFocused()
  await field(page, 'Tam’s belongings').selectOption('To Brenna')
  await expect(page.getByRole('dialog')).toContainText(/Brenna\s*50 gp → 100 gp.*Owes 40 gp more/s)
  await expectAccessible(page)
  await button(page, 'Record the death').click()
  await expect(button(page, 'Tam · died')).toBeFocused()
  expect(await purses(run)).toEqual([60, 100, 0])

  await page.keyboard.press('Control+z')
  await expect(button(page, 'Tam')).toBeVisible()
  expect(await purses(run)).toEqual([60, 50, 50])
})

test('what was left on a body is passed on later from their page', async ({ page, run }) => {
  await visit(page, '/party/3')
  await choose(page, 'Status: Active', 'Mark as dead')
  await button(page, 'Mark as dead').click()
  await choose(page, 'Status: Dead', 'Pass on everything')
  await field(page, 'Tam’s belongings').selectOption('To Aldric')
  await button(page, 'Pass on').click()
  await expect.poll(() => purses(run)).toEqual([110, 50, 0])
  expect((await run('treasury.overview')).loans).toEqual([])
})

test('a death in a past session is about what they had then', async ({ page, run }) => {
  const { id: sessionId } = await run('sessions.begin')
  await run('awards.settle', { sessionId })
  await run('treasury.deal', { kind: 'bequest', from: 5, to: 3 })
  await recruit(run, 'Newcomer')
  await visit(page, `/sessions/${sessionId}`)
  await choose(page, /^Tam$/, 'Died in this session')
  await expect(page.getByRole('dialog')).toContainText('50 gp · 1 debt')
  await expect(field(page, 'Tam’s belongings')).not.toContainText('Newcomer')
  await field(page, 'Tam’s belongings').selectOption('To Brenna')
  await expect(page.getByRole('dialog')).toContainText('Owes 40 gp more')
  await button(page, 'Record the death').click()
  await expect.poll(() => purses(run)).toEqual([60, 50 + 50, 0, 0])
})
