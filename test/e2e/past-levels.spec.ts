import { applyPreview, button, field, radio, visit } from './support/controls.ts'
import { expect, expectAccessible, test } from './support/fixtures.ts'
import { newCampaign, recruit } from './support/party.ts'

/** A Blade of level 4 with 5, 9, 10 and then 20 HP, who took Riposte and then Shield Wall. */
test.beforeEach(async ({ page, run }) => {
  await newCampaign(page, run, 'guild')
  const characterId = await recruit(run, 'Pell', { classId: 'blade', xp: 900, hp: 5 })
  for (const answers of [
    { 'hp.roll.2d8': [4, 5], 'talent.1': 'riposte', 'cloak.colour': '#9b1c24' },
    { 'hp.roll.3d8': [1, 1, 1] },
    { 'hp.roll.4d8': [5, 5, 5, 5], 'talent.1': 'shield-wall' },
  ]) {
    for (const [key, answer] of Object.entries(answers))
      await run('levels.answer', { characterId, key, answer })
    await run('levels.take', { characterId })
  }
  await visit(page, `/party/${characterId}`)
})

async function changeSecondTalent(page, talent) {
  await page.getByRole('link', { name: /^Reopen Level 2/ }).click()
  await button(page, 'Change: Class talent').click()
  await radio(page, talent).check()
}

test('a later level that no longer fits opens in its turn, and from its flag', async ({ page }) => {
  await changeSecondTalent(page, 'Shield Wall')
  await page.getByRole('button', { name: 'Review' }).click()
  await button(page, 'Apply the change').click()
  await applyPreview(page)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pell’s level 4')
  await expectAccessible(page)
  await button(page, 'Discard the changes').click()
  await page.getByRole('link', { name: 'Fix this' }).click()
  await radio(page, 'Weapon Drill').check()
  await button(page, 'Continue').click()
  await button(page, 'Apply the change').click()
  await applyPreview(page)
  await expect(page.getByText('Shield Wall, Weapon Drill')).toBeVisible()
  await expect(page.getByRole('link', { name: 'Fix this' })).toBeHidden()
})

test('a reopened level that is left changes nothing', async ({ page }) => {
  await changeSecondTalent(page, 'Weapon Drill')
  await button(page, 'Discard the changes').click()
  await expect(page.getByText('Riposte, Shield Wall')).toBeVisible()
  await page.getByRole('link', { name: /^Reopen Level 2/ }).click()
  await expect(page.getByRole('row', { name: 'Class talent' })).toContainText('Riposte')
})

test('a drain shows what will be lost before it is done', async ({ page }) => {
  await button(page, 'More for Pell').click()
  await page.getByRole('menuitem', { name: 'Drain a level' }).click()
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText(/was\s20\s*now\s10.*Shield Wall.*From 900 to 400 XP/s)
  await expectAccessible(page)
  await field(page, 'XP left to them').fill('800')
  await button(page, 'Drain the level').click()
  await expect(dialog).toContainText('the level would be theirs again')
  await field(page, 'XP left to them').fill('600')
  await button(page, 'Drain the level').click()
  await expect(button(page, '10 HP, explain')).toBeVisible()
  await expect(button(page, '600 XP, explain').first()).toBeVisible()
})

test('a level is moved to the session after which it was taken', async ({ page, run }) => {
  await run('awards.settle', { sessionId: (await run('sessions.begin')).id })
  await page.getByRole('link', { name: /^Reopen Level 4/ }).click()
  await field(page, 'When it was taken').selectOption('After session 1')
  await button(page, 'Apply the change').click()
  const lastLevel = async () => (await run('party.get', { id: 1 })).story.at(-1)
  await expect.poll(lastLevel).toMatchObject({ level: 4, session: { number: 1 } })
})

test('a level that is changed ahead of an award is previewed first', async ({ page, run }) => {
  const { id: sessionId } = await run('sessions.begin')
  await run('awards.addBonus', { sessionId, characterId: 1, xp: 10, reason: 'Daring' })
  await run('awards.settle', { sessionId })
  await changeSecondTalent(page, 'Shield Wall')
  await page.getByRole('button', { name: 'Review' }).click()
  await button(page, 'Apply the change').click()
  const preview = page.getByRole('dialog')
  await expect(preview).toContainText('Changed level 2 of Pell')
  await page.keyboard.press('Escape')
  expect((await run('party.get', { id: 1 })).flags).toEqual([])
  await button(page, 'Apply the change').click()
  await button(preview, 'Apply Enter').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pell’s level 4')
})
