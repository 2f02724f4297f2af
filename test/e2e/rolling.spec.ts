import { readFileSync } from 'node:fs'
import { readPdf } from '../support/pdf.ts'
import { button, choose, field, press, visit } from './support/controls.ts'
import { expect, expectAccessible, test } from './support/fixtures.ts'
import { newCampaign, recruit } from './support/party.ts'

test('from a death to a printed replacement is two clicks and two keys', async ({ page, run }) => {
  await newCampaign(page, run, 'bx')
  const characterId = await recruit(run, 'Tam', { player: 'Sam' })
  const { id: sessionId } = await run('sessions.begin')
  await run('sessions.setDeath', { sessionId, characterId })
  await visit(page, `/sessions/${sessionId}`)

  await choose(page, /^Tam · died/, 'Replace')
  await expect(field(page, 'Name')).toHaveValue(/\w/)
  const name = await field(page, 'Name').inputValue()
  await page.keyboard.press('Enter')
  await expect(button(page, 'Save PDF')).toBeFocused()
  const downloading = page.waitForEvent('download')
  await page.keyboard.press('Enter')

  const pdf = await readPdf(readFileSync(await (await downloading).path()))
  expect(pdf.text).toContain(name)
  const { seats } = await run('sessions.get', { id: sessionId })
  expect(seats).toContainEqual(expect.objectContaining({ name, attended: true }))
  expect(await run('party.list')).toContainEqual(expect.objectContaining({ name, player: 'Sam' }))
})

test('a part is rerolled, chosen or taken from real dice, and the rest stays', async ({
  page,
  run,
}) => {
  await newCampaign(page, run, 'bx')
  await visit(page, '/party/new')
  await field(page, 'Name').fill('Wilmot')
  await field(page, 'Totals of real dice').fill('9 17 10 11 8 12')
  await page.keyboard.press('Enter')
  await expect(field(page, 'INT')).toHaveValue('17')
  await expect(field(page, 'Spell 1')).toBeVisible()

  await field(page, 'Class').selectOption('Dwarf')
  await expect(page.getByText('The Dwarf class needs at least CON 9.')).toBeVisible()
  await expect(field(page, 'Spell 1')).toBeHidden()
  await expectAccessible(page)
  await press(page, 'Reroll Abilities')
  await expect(page.getByText('The Dwarf class needs')).toBeHidden()

  await field(page, 'Coin').fill('3d6=12x10 gp')
  await field(page, 'Coin').blur()
  await field(page, 'Kit').selectOption('Chainmail')
  // Battle axe 7, chainmail 40, hand axe 4, and 17 for what everyone has.
  await expect(page.getByRole('table', { name: 'Prices' })).toContainText(/Total\s*68 gp.*52 gp/)
  await press(page, 'Add to the party')
  await expect(page).toHaveURL(/party\/1$/)
  expect(await run('party.list')).toMatchObject([
    { name: 'Wilmot', classText: 'Dwarf 1', purse: { value: 52 } },
  ])
})

test('a hireling is rolled with their employer', async ({ page, run }) => {
  await newCampaign(page, run)
  await visit(page, `/party/${await recruit(run, 'Aldric')}`)
  await page.getByRole('link', { name: 'Hire a retainer' }).click()
  await expect(field(page, 'Name')).toHaveValue(/\w/)
  await page.keyboard.type('Wick\n')
  await expect(page).toHaveURL(/party\/2$/)
  expect(await run('party.get', { id: 2 })).toMatchObject({
    name: 'Wick',
    role: 'retainer',
    employer: 'Aldric',
  })
})

test('a shopping list asks for a missing price, and is undone in one step', async ({
  page,
  run,
}) => {
  await newCampaign(page, run, 'bx')
  const id = await recruit(run, 'Aldric', { coins: '50 gp' })
  const purse = async () => (await run('party.get', { id })).purse.value
  await visit(page, `/party/${id}`)
  await field(page, 'Shopping list').fill('sword\n2 lutes\n7 torches')
  await expect(page.getByRole('group', { name: 'To confirm: 2 lutes' })).toBeVisible()
  await expectAccessible(page)
  await page.keyboard.press('Tab')
  await page.keyboard.type('6 gp\n')
  await expect(page.getByRole('table', { name: 'Prices' })).toContainText(/Total\s*18 gp.*32 gp/)
  await page.keyboard.press('Control+Enter')
  await expect(field(page, 'Shopping list')).toHaveValue('')
  expect(await purse()).toBe(32)
  await page.getByRole('button', { name: 'Undo', exact: true }).last().click()
  await expect.poll(purse).toBe(50)
})
