import { button, enter, field, settlePanel, visit } from './support/controls.ts'
import { expect, expectAccessible, test } from './support/fixtures.ts'
import { newCampaign, recruit } from './support/party.ts'

const rows = (page) => page.getByTitle('Edit the line')
const proposals = (page) => page.getByRole('group', { name: /^To confirm/ })

test.beforeEach(async ({ page, run }) => {
  await newCampaign(page, run)
  await recruit(run, 'Aldric', { coins: '500' })
  await visit(page, `/sessions/${(await run('sessions.begin')).id}`)
  await field(page, 'Add treasure').focus()
})

test('a proposal is changed by keyboard, and its row shows what was typed', async ({ page }) => {
  await page.keyboard.type('hand axe (x4) 6 gp')
  await expect(proposals(page)).toContainText('4 × 6 gp = 24 gp')
  await page.keyboard.press('Tab')
  await expect(field(page, 'For')).toHaveAccessibleDescription(/for each of the 4/)
  await page.keyboard.press('ArrowDown')
  await expect(proposals(page)).toContainText('= 6 gp')
  await enter(field(page, 'For'))
  await expect(page.getByRole('row')).toHaveText([/4 × hand axe.*“hand axe \(x4\) 6 gp”/s])

  await expect(field(page, 'Add treasure')).toBeFocused()
  await page.keyboard.type('2d6x100 gp')
  await expect(field(page, 'Add treasure')).toHaveAccessibleDescription(/Enter rolls/)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('row').last()).toContainText(/“2d6=\d+x100 gp”/)
})

test('a pasted list waits in order, for one key and for any field that is missing', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-write'])
  const list =
    '- 250gp\r\n- 1.200 gp\r\n\r\n- ruby 100 gp\r\n- rug 8 gp\r\n- some pearls 10 gp each'
  await page.evaluate((list) => navigator.clipboard.writeText(list), list)
  await page.keyboard.press('Control+v')
  await expect(proposals(page)).toHaveCount(2)
  await expectAccessible(page)
  await page.emulateMedia({ colorScheme: 'dark' })
  await expectAccessible(page)
  await page.keyboard.press('Control+Enter')
  await expect(page.getByText('A line is not added yet')).toBeVisible()
  await expect(rows(page)).toHaveCount(0)

  await button(page.getByRole('group', { name: /rug/ }), 'Discard this line').click()
  await enter(field(page, 'Add treasure'))
  await expect(rows(page)).toHaveText(['250 gp', '1,200 gp', 'ruby'])
  await enter(field(page, 'Count'), '3')
  await expect(settlePanel(page)).toContainText('1,580 treasure')
  await expect(field(page, 'Add treasure')).toBeFocused()
})

test('a line that was held before there were proposals is still asked about', async ({
  page,
  run,
}) => {
  const held = [{ line: '1.200 gp', question: 'Which is it?', readings: ['1200 gp', '1.2 gp'] }]
  await run('drafts.keep', { drafts: { 'loot,1': { typed: { text: '', held } } } })
  await page.reload()
  await button(page, '1200 gp').click()
  await expect(rows(page)).toHaveText(['1,200 gp'])
})

test('a kept proposal of foes asks for its count, and is then accepted', async ({ page, run }) => {
  const row = { count: '', name: 'ogres', rating: '4 HD', stats: '', outcome: 'slain' }
  const proposal = { rows: [row], doubtful: [{ row: 0, field: 'count' }] }
  const held = [{ line: 'ogres 4 HD each', question: 'How many?', readings: [], proposal }]
  await run('drafts.keep', { drafts: { 'foes,1': { typed: { text: '', held } } } })
  await page.reload()
  await expect(proposals(page)).toBeVisible()
  await field(page, 'Add foes').press('Enter')
  await enter(field(page, 'Count'), '2')
  await expect(page.getByRole('row')).toHaveText([/2 × ogres.*320 XP/s])
})

test('a purchase is proposed, and the dice in its preview are the ones paid', async ({
  page,
  run,
}) => {
  await visit(page, '/treasury')
  await page.getByRole('navigation', { name: 'Holders' }).getByText('Aldric').click()
  await page.getByRole('button', { name: /^More/ }).click()
  await page.getByRole('menuitem', { name: 'Buy' }).click()
  await page.locator('[data-field=what]').fill('hand axe (x4) 6 gp')
  await field(page, 'Count').fill('5')
  await page.locator('[data-field=sum]').fill('3d100 gp')
  const [, paid] = /=(\d+)/.exec(await page.getByText(/^Rolled/).innerText())
  await expect(page.getByRole('dialog')).toContainText(`${500 - paid} gp`)
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
  expect(await run('treasury.holding', { id: 3 })).toMatchObject({
    coins: { gp: 500 - paid },
    items: [{ name: 'hand axe', quantity: 5 }],
  })
})
