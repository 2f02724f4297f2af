import { button, field, pickFiles, press, visit } from './support/controls.ts'
import { expect, expectAccessible, test } from './support/fixtures.ts'
import { newCampaign } from './support/party.ts'

const box = (page, name) => page.getByRole('textbox', { name, exact: true })
const block = (page, name) => page.getByRole('article', { name, exact: true })

test('typing alone finds an entry, and a changed copy prices a line', async ({ page, run }) => {
  await newCampaign(page, run)
  await visit(page, '#/library')
  await expect(field(page, 'Find in the library')).toBeFocused()
  await page.keyboard.type('goblin')
  await expect(block(page, 'Goblin')).toContainText('1d6')
  await page.keyboard.press('ArrowDown')
  await expect(block(page, 'Goblin Boss')).toContainText('3 HD')
  await expectAccessible(page)

  await field(page, 'Find in the library').fill('candle')
  await expect(block(page, 'Candle')).toContainText('1 gp for 10')
  await press(page, 'Change a copy')
  await box(page, 'Price').fill('4 gp')
  await expectAccessible(page)
  await page.keyboard.press('Enter')
  await expect(page.getByRole('row', { name: /Candle/ })).toContainText(/yours.*4 gp for 10/)

  await visit(page, `#/sessions/${(await run('sessions.begin')).id}`)
  await box(page, 'Add treasure').fill('20 cand')
  await page.getByRole('option', { name: /20 Candle/ }).click()
  await expect(page.getByRole('table', { name: 'Treasure' })).toContainText('8 gp')
})

test('a monster added at the bestiary’s address completes a line, and shows in place', async ({
  page,
  run,
}) => {
  await newCampaign(page, run)
  await visit(page, '#/prep/bestiary')
  await press(page, 'Add')
  await box(page, 'Name').fill('Grell')
  await box(page, 'Rating').fill('5 to 12')
  await page.keyboard.press('Enter')
  await expect(page.getByText('Until then it rates no foe')).toBeVisible()
  await press(page, 'Change')
  await box(page, 'Rating').fill('5')
  await press(page, 'Add an attack')
  await box(page, 'Name of attack 1').fill('Beak')
  await page.keyboard.press('Enter')
  await expect(block(page, 'Grell')).toContainText(/250.*Beak/)

  await visit(page, `#/sessions/${(await run('sessions.begin')).id}`)
  await box(page, 'Add foes').fill('2 gre')
  await page.getByRole('option', { name: '2 Grell, 5 HD' }).click()
  await button(page, '2 × Grell').hover()
  await expect(page.getByRole('tooltip')).toContainText('Beak')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('tooltip')).toBeHidden()
})

test('a file of entries is previewed, or refused by its line', async ({ page, run }) => {
  await newCampaign(page, run)
  await visit(page, '#/library')
  await press(page, 'Import or export')
  await page.getByRole('menuitem', { name: 'Import entries…' }).click()
  const choose = (yaml) =>
    pickFiles(field(page, 'YAML file'), {
      name: 'mine.yaml',
      mimeType: 'text/yaml',
      buffer: Buffer.from(yaml),
    })
  await choose('gear:\n  - name: Eel Spear\n    cost: 4 gp')
  await expect(page.getByRole('dialog')).toContainText('mine.yaml, line 3')
  await choose('gear:\n  - name: Eel Spear\n    price: 4 gp')
  await expect(page.getByRole('dialog')).toContainText('1 new entry: Eel Spear')
  await press(page, 'Import')
  await field(page, 'Find in the library').fill('eel sp')
  await expect(block(page, 'Eel Spear')).toContainText('4 gp')
})
