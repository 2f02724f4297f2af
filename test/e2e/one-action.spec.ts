import type { Locator } from '@playwright/test'
import { button, field, visit } from './support/controls.ts'
import { expect, test } from './support/fixtures.ts'
import { newCampaign, recruit } from './support/party.ts'

test.beforeEach(({ page, run }) => newCampaign(page, run))

/** The second half of a double click, on whatever the first half has brought under the pointer. */
async function clickAgain(control: Locator) {
  await control.hover()
  await control.page().mouse.down({ clickCount: 2 })
  await control.page().mouse.up({ clickCount: 2 })
}

test('a double click begins one session, and does not settle it', async ({ page, run }) => {
  await recruit(run, 'Aldric')
  const { id } = await run('sessions.begin')
  await run('sessions.setEnding', { id, afield: true })
  await visit(page, `/sessions/${id}`)
  await button(page, 'Begin the next session').click()
  await clickAgain(button(page, 'Settle up'))
  await field(page, 'Add treasure').fill('10 gp')
  await page.keyboard.press('Enter')
  await expect(page.getByTitle('Edit the line')).toHaveText('10 gp')
  expect((await run('history.next')).undo.label).toMatch(/10 gp/)
  await expect(button(page, 'Settle up')).toBeVisible()
})

test('a double click trains one feat', async ({ page, run }) => {
  const characterId = await recruit(run, 'Osric', {
    classId: 'magic-user',
    xp: 9000,
    coins: '9000',
  })
  const answer = (key, answer) => run('levels.answer', { characterId, key, answer })
  for (const feat of ['armored-caster', null, 'tough']) {
    if (feat) await answer('general-feat.1', feat)
    if (feat === 'tough') await answer('ability.ability', 'int')
    await answer('hp.way', 'fixed')
    await run('levels.take', { characterId })
  }
  await visit(page, `/party/${characterId}`)
  const train = page.getByRole('button', { name: /^Train at once/ })
  await expect(train).toHaveCount(2)
  await train.first().click()
  await expect(train).toHaveCount(1)
  await clickAgain(train)
  await page.reload()
  await expect(train).toHaveCount(1)
})

test('a double click brings one find home', async ({ page, run }) => {
  await recruit(run, 'Aldric')
  const { id: sessionId } = await run('sessions.begin')
  await run('loot.add', { sessionId, text: 'ruby 100 gp, left behind\npearl 50 gp, left behind' })
  await run('awards.settle', { sessionId })
  await visit(page, `/sessions/${(await run('sessions.begin')).id}`)
  const bring = page.getByRole('button', { name: /^Bring home/ })
  await bring.first().click()
  await expect(bring).toHaveCount(1)
  await clickAgain(bring)
  await page.reload()
  await expect(bring).toHaveCount(1)
})

test('a double click leaves open what it opened, and still selects a word', async ({
  page,
  run,
}) => {
  await recruit(run, 'Aldric')
  await visit(page, '/party/1')
  await page.getByRole('button', { name: /HP, explain$/ }).dblclick()
  await expect(page.getByRole('dialog')).toBeVisible()
  await page.keyboard.press('Escape')
  await page
    .getByRole('heading', { level: 1 })
    .getByRole('textbox')
    .dblclick({ position: { x: 15, y: 15 } })
  await page.keyboard.type('Brenna\n')
  await expect(page).toHaveTitle('Brenna · Hoardbook')
})

test('every click counts on a control that is clicked in runs', async ({ page }) => {
  await visit(page, '/calendar/design')
  await page.getByRole('button', { name: /^Ordinary/ }).click()
  const month = page.getByRole('heading', { level: 3 })
  await field(page, 'Today’s date').fill('1 March 1200')
  await expect(month).toHaveText(/March 1200/)
  await button(page, 'Next month').click()
  await expect(month).toHaveText(/April/)
  await clickAgain(button(page, 'Next month'))
  await expect(month).toHaveText(/May/)
})

test('Enter confirms a dialog that has no field, and held down is one press', async ({
  page,
  run,
}) => {
  await recruit(run, 'Aldric')
  const { id } = await run('prep.add', { kind: 'encounter', title: 'Ambush' })
  await run('plannedFoes.add', { partId: id, text: 'ogre 4 HD' })
  await run('fight.start', { id })
  await run('fight.order', { id, text: 'ogre slain' })
  await visit(page, `/prep/fight/${id}`)
  await button(page, 'End the encounter').focus()
  await page.keyboard.down('Enter')
  await expect(button(page, 'Put it in the log')).toBeFocused()
  await page.keyboard.down('Enter')
  await page.keyboard.up('Enter')
  await expect(page.getByRole('dialog').locator('form')).toHaveAttribute('aria-busy', 'false')
  await page.keyboard.press('Enter')
  await expect(page).toHaveURL(/#\/prep$/)
  expect((await run('history.next')).undo.label).toMatch(/^Ended/)
})
