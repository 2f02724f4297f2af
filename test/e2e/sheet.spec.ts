import { PIXEL } from '../support/pixel.ts'
import { button, visit } from './support/controls.ts'
import { expect, expectAccessible, test } from './support/fixtures.ts'
import { newCampaign, recruit } from './support/party.ts'
import { overflowing } from './support/tour.ts'

async function openSheet(page, run, career = {}, rules = 'oswr', gear: string[] = []) {
  await newCampaign(page, run, rules)
  const id = await recruit(run, 'Osric', career)
  const { accountId: to } = await run('party.get', { id })
  for (const what of gear) await run('treasury.deal', { kind: 'purchase', to, what, sum: '0' })
  await visit(page, `#/party/${id}`)
  return id
}

test('armor is put on, and the AC that it gives is explained and overruled', async ({
  page,
  run,
}) => {
  await openSheet(page, run, {}, 'oswr', ['Chain mail'])
  await page.getByLabel('Where Chain mail is').selectOption({ label: 'Worn' })
  await button(page, 'AC 14, explain').click()
  await expect(page.getByRole('group', { name: 'Lines' })).toContainText('Chain mail')
  await page.getByLabel('Amount').fill('16')
  await page.keyboard.press('Enter')
  await expect(button(page, 'AC 16 (overruled), explain')).toBeVisible()
  await expectAccessible(page)
  await button(page, 'Go by the rules').click()
  await expect(button(page, 'AC 14, explain')).toBeVisible()
})

test('an item of no known name is said to count as a weapon', async ({ page, run }) => {
  await openSheet(page, run, {}, 'oswr', ['Heirloom'])
  await button(page, 'More for Heirloom').click()
  await page.getByRole('menuitem', { name: 'Counts as…' }).click()
  await page.getByRole('combobox', { name: 'Counts as' }).fill('greata')
  await page.getByRole('option', { name: 'Greataxe', exact: true }).click()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('table', { name: 'Attacks' })).toContainText('Heirloom')
})

test('a spell is added by its first letters, and a full rest undoes a day’s wear', async ({
  page,
  run,
}) => {
  await openSheet(page, run, { classId: 'magic-user' })
  await page.getByRole('combobox', { name: 'Add a spell' }).fill('magic mi')
  await expect(page.getByRole('listbox').getByRole('option').first()).toContainText('Magic Missile')
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await page.getByLabel('Magic Missile is prepared').check()
  const slot = page.getByRole('checkbox', { name: 'Tier 1 slot 1 spent' })
  await slot.click()
  await expect(slot).toBeChecked()
  await expectAccessible(page)

  await button(page, '4 HP left, explain').click()
  await expect(page.getByLabel('Amount')).toBeFocused()
  await page.keyboard.type('3')
  await page.keyboard.press('Enter')
  await expect(button(page, '1 HP left, explain')).toBeVisible()
  await page.keyboard.press('Escape')

  await button(page, 'Rest').click()
  await page.getByRole('menuitem', { name: /^Full rest/ }).click()
  await expect(button(page, '4 HP left, explain')).toBeVisible()
  await expect(slot).not.toBeChecked()
})

test('an injury is previewed, recorded, corrected and healed', async ({ page, run }) => {
  await openSheet(page, run)
  await button(page, 'More for Osric').click()
  await page.getByRole('menuitem', { name: 'Record an injury' }).click()
  await page.getByLabel('Injury', { exact: true }).fill('Lamed')
  await page.getByLabel('Ability', { exact: true }).selectOption({ label: 'DEX' })
  await page.getByLabel('Changes by').fill('-2')
  await expect(page.getByRole('dialog')).toContainText('AC: 10 → 8')
  await button(page, 'Record').click()

  await button(page, 'Correct: Injured: Lamed').click()
  await page.getByRole('menuitem', { name: 'Change' }).click()
  await page.getByLabel('Changes by').fill('-1')
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: /^Apply/ }).click()
  await expect(button(page, 'AC 9, explain')).toBeVisible()
  await button(page, 'Heal: Injured: Lamed').click()
  await expect(button(page, 'AC 10, explain')).toBeVisible()
})

test('a portrait and a field reach the roster, and notes save themselves', async ({
  page,
  run,
}) => {
  const id = await openSheet(page, run)
  const choosing = page.waitForEvent('filechooser')
  await button(page, 'Add a portrait').click()
  const buffer = Buffer.from(PIXEL, 'base64')
  await (await choosing).setFiles({ name: 'osric.png', mimeType: 'image/png', buffer })
  await expect(button(page, 'Portrait')).toBeVisible()

  await button(page, 'Your own fields').click()
  await page.getByLabel('New field').fill('Alignment')
  await page.keyboard.press('Enter')
  await page.getByLabel('Show Alignment on the roster').check()
  await button(page, 'Close').click()
  await page.getByRole('textbox', { name: 'Alignment' }).fill('Chaotic')
  await page.keyboard.press('Enter')
  await page.getByRole('textbox', { name: 'Notes' }).fill('Owes the miller.')
  await expect.poll(async () => (await run('play.get', { id })).notes).toBe('Owes the miller.')

  await visit(page, '#/party')
  const card = page.getByRole('article', { name: 'Osric' })
  await expect(card).toContainText('Alignment Chaotic')
  await expect(card.locator('img')).toBeVisible()
})

test('a table of bonuses is pasted from a sheet that lacks it', async ({ page, run }) => {
  await openSheet(page, run, { classId: 'adept', hp: 20, abilities: { memory: 80 } }, 'cosmic')
  await button(page, 'Paste the table').click()
  await page.getByLabel('Paste the whole table').fill('Score\tBonus\n1-70\t0\n71-100\t+7')
  await expect(page.getByLabel('Bonus, row 2')).toHaveValue('7')
  await button(page, 'Change the rules').click()
  await page.getByRole('button', { name: /^Apply/ }).click()
  await expect(page.getByRole('definition').filter({ hasText: '80' })).toContainText('+7')
  await expect(button(page, 'Paste the table')).toBeHidden()
})

test('something worn that has no figures says so, and offers the remedy', async ({ page, run }) => {
  await openSheet(page, run, {}, 'oswr', ['Heirloom'])
  await page.getByLabel('Where Heirloom is').selectOption({ label: 'Worn' })
  await expect(page.getByText('The library has no figures for it.')).toBeVisible()
  await button(page, 'Counts as…').click()
  await expect(page.getByRole('combobox', { name: 'Counts as' })).toBeFocused()
})

test('a narrow roster has room for the GM’s fields', async ({ page, run }) => {
  const characterId = await openSheet(page, run)
  for (const name of ['Alignment', 'Secret patron', 'Background']) {
    const { id: fieldId } = await run('fields.add', { name, onRoster: true })
    await run('fields.fill', { characterId, fieldId, value: 'Unfathomable' })
  }
  await page.setViewportSize({ width: 1024, height: 700 })
  await visit(page, '#/party')
  await page.getByRole('radio', { name: 'Table' }).click()
  await expect(page.getByRole('table', { name: 'Roster' })).toContainText('Unfathomable')
  expect(await overflowing(page)).toEqual([])
})

test('the buttons of a dialog too long for the window stay in view', async ({ page, run }) => {
  await openSheet(page, run)
  await page.setViewportSize({ width: 1024, height: 320 })
  await button(page, 'More for Osric').click()
  await page.getByRole('menuitem', { name: 'Record an injury' }).click()
  await expect(button(page.getByRole('dialog'), 'Cancel')).toBeInViewport({ ratio: 1 })
})
