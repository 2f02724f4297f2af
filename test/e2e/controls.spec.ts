import { button, field, visit } from './support/controls.ts'
import { expect, test } from './support/fixtures.ts'

test.beforeEach(async ({ page, run }) => {
  await run('campaign.sample', { rules: 'oswr' })
  await page.getByRole('heading', { name: 'Overview' }).waitFor()
  await visit(page, '/sessions/12')
})

test('a menu works by keyboard, and closes when the focus moves on', async ({ page }) => {
  const seats = page.getByRole('group', { name: 'Who was there' })
  const [first, second] = [0, 1].map((n) => seats.getByRole('button').nth(n))
  await first.press('ArrowDown')
  await expect(page.getByRole('menuitem').first()).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(first).toBeFocused()

  await page.keyboard.press('Enter')
  await expect(page.getByRole('menuitem').first()).toBeFocused()
  await page.keyboard.press('Tab')
  await expect(second).toBeFocused()
  await expect(page.getByRole('menu')).toHaveCount(0)

  await first.click()
  await expect(page.getByRole('menu')).toBeFocused()
  await page.keyboard.press('Control+2')
  await expect(page.getByRole('menu')).toHaveCount(0)
  await expect(field(page, 'Add treasure')).toBeFocused()
})

test('a figure opens its lines, and closes them on a second click', async ({ page }) => {
  const figure = page.getByRole('button', { name: /XP, explain$/ }).first()
  await figure.click()
  await expect(page.getByRole('dialog', { name: /^What makes/ })).toBeVisible()
  await figure.click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  await expect(figure).toBeFocused()
})

test('an icon says what it does, until a key is pressed', async ({ page }) => {
  await button(page, 'Previous session').hover()
  await expect(page.getByText('Previous session')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(page.getByText('Previous session')).toHaveCount(0)
})
