import { MOONS } from '../../src/rules/calendar/presets.ts'
import { applyPreview, button, field, previewOf, visit } from './support/controls.ts'
import { expect, expectAccessible, test } from './support/fixtures.ts'
import { newCampaign, recruit } from './support/party.ts'

async function choose(page, menu, item) {
  await button(page, menu).click()
  await page.getByRole('menuitem', { name: item }).click()
}

test.beforeEach(async ({ page, run }) => {
  await newCampaign(page, run)
  await recruit(run, 'Aldric')
})

test('a gift of XP is changed and deleted in the story, each with a preview', async ({
  page,
  run,
}) => {
  await run('party.adjustXp', { id: 1, xp: 50, reason: 'Wit' })
  await visit(page, '/party/1')
  await choose(page, 'Correct: Was given 50 XP', 'Change')
  await field(page, 'XP').fill('500')
  await expectAccessible(page)
  await button(page, 'Change').click()
  await expect(previewOf(page)).toContainText('50 → 500')
  await applyPreview(page)
  await choose(page, 'Correct: Was given 500 XP', 'Delete')
  await applyPreview(page)
  await expect(button(page, '0 XP, explain').first()).toBeVisible()
})

test('a command is previewed from the Overview as it is from its session', async ({
  page,
  run,
}) => {
  const { id: sessionId } = await run('sessions.begin')
  await run('loot.add', { sessionId, text: 'bronze idol' })
  await run('awards.settle', { sessionId })
  await visit(page, '/')
  await page.getByRole('button', { name: /^Keep without a price/ }).click()
  await expect(previewOf(page)).toContainText('bronze idol')
})

test('new dates for a job move the one behind it', async ({ page, run }) => {
  await run('calendar.save', { calendar: MOONS, today: '1 Seedmoon 412' })
  for (const [name, days] of Object.entries({ Digging: 60, Fishing: 5 })) {
    await run('downtime.begin', { characterId: 1, job: { kind: 'own', name, days } })
  }
  await visit(page, '/calendar')
  await choose(page, 'More for Aldric’s Digging', 'Change the dates')
  await field(page, 'Free again on').fill('+7')
  await button(page, 'Set the dates').click()
  await applyPreview(page)
  await expect(page.getByRole('row', { name: /^Aldric · Fishing/ })).toContainText(
    'Begins 8 Seedmoon',
  )
})

test('the session in which an employer dies asks about their retainer', async ({ page, run }) => {
  const opening = { classes: [{ id: 'fighter', levels: 1 }] }
  await run('party.add', { name: 'Wick', role: 'retainer', employerId: 1, opening })
  const { id } = await run('sessions.begin')
  await visit(page, `/sessions/${id}`)
  await choose(page, 'Aldric', 'Died in this session')
  const question = page.getByText('Wick still serves Aldric, who is dead.')
  await expect(question).toBeVisible()
  await choose(page, 'What becomes of them?', 'Becomes a PC')
  await expect(question).toBeHidden()
  expect(await run('party.get', { id: 2 })).toMatchObject({ role: 'pc' })
})

test('a new character with another’s name gets a caution', async ({ page }) => {
  await visit(page, '/party/new')
  await field(page, 'Name').fill('aldric')
  await expect(page.getByText('Another character is called Aldric')).toBeVisible()
})
