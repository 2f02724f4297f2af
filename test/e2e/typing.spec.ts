import { button, choose, enter, field, radio, visit } from './support/controls.ts'
import { expect, expectAccessible, test } from './support/fixtures.ts'
import { newCampaign, recruit } from './support/party.ts'

const messages = (page) => page.getByRole('region', { name: 'Messages' })

test('typed stats reach the fight, where a failed order says why once', async ({ page, run }) => {
  await newCampaign(page, run)
  await recruit(run, 'Bo')
  await run('prep.add', { kind: 'encounter', title: 'Ambush' })
  await visit(page, '/prep')
  await field(page, 'Add foes to Ambush').focus()
  await page.keyboard.type('2 drones 10 hp\nboss AC 15 hp 30\n')
  await expect(page.getByRole('table', { name: 'Foes of Ambush' })).toContainText(
    /2 × drones \(HP 10\).*boss \(AC 15, HP 30\)/s,
  )
  await button(page, 'Run').click()
  await enter(field(page, 'Order'), '\nd2 4')
  await expect(page.getByRole('row', { name: /drone 2/ })).toContainText('6 / 10')
  await enter(field(page, 'Order'), 'b 2')
  await expect(page.getByRole('alert')).toContainText(/“b” could be (Bo or boss|boss or Bo)/)
  await expect(field(page, 'Order')).toHaveValue('b 2')
  await expect(messages(page)).toHaveText('')
  await expectAccessible(page)
})

test('an error is left behind with its campaign', async ({ page, run }) => {
  await newCampaign(page, run)
  await page.clock.setFixedTime('2030-01-01T20:00')
  await page.keyboard.press('ControlOrMeta+k')
  await enter(page.getByRole('combobox', { name: 'Search or do' }), '9999999d6')
  await expect(messages(page)).toContainText('too many dice')
  await page.clock.setFixedTime('2030-01-01T20:01')
  await run('campaign.create', { name: 'Far Stars', rules: 'cosmic' })
  await expect(messages(page)).toHaveText('')
})

test('Enter in a dialog’s list confirms it', async ({ page, run }) => {
  await newCampaign(page, run)
  await recruit(run, 'Aldric')
  await recruit(run, 'Tam', { coins: '10' })
  await visit(page, `/sessions/${(await run('sessions.begin')).id}`)
  await choose(page, /^Tam$/, 'Died in this session')
  await expect(button(page, 'Record the death')).toBeEnabled()
  await enter(field(page, 'Tam’s belongings'))
  await expect(button(page, 'Tam · died')).toBeVisible()
})

for (const [typed, name, colour] of [
  ['green', 'Forest green', 'rgb(31, 92, 61)'],
  ['Blood red', 'Blood red', 'rgb(255, 0, 0)'],
]) {
  test(`typing “${typed}” dyes a cloak ${name}`, async ({ page, run }) => {
    await newCampaign(page, run, 'guild')
    const characterId = await recruit(run, 'Pell', { classId: 'blade', xp: 900, hp: 5 })
    await run('levels.answer', { characterId, key: 'hp.roll.2d8', answer: [4, 5] })
    await run('levels.answer', { characterId, key: 'talent.1', answer: 'riposte' })
    await visit(page, `/party/${characterId}/level`)
    await enter(field(page, 'Colour by name'))
    await radio(page, 'Crimson').focus()
    await page.keyboard.type(typed)
    await expect(page.getByText(`Enter chooses ${name}`)).toBeVisible()
    await expectAccessible(page)
    await page.keyboard.press('Enter')
    await enter(button(page, 'Take level 2'))
    await expect(page.getByRole('heading', { name: 'Pell reaches level 2' })).toBeHidden()
    await visit(page, '/party')
    await expect(page.getByRole('img', { name: `Cloak: ${name}` })).toHaveCSS(
      'background-color',
      colour,
    )
  })
}

test('picks left open are one row, which opens out', async ({ page, run }) => {
  await newCampaign(page, run)
  for (const name of ['Aldric', 'Brenna', 'Osric']) await recruit(run, name, { levels: 3 })
  await run('sessions.begin')
  const rows = page.getByRole('listitem').filter({ hasText: 'left open' })
  await expect(rows).toHaveText([/3 characters joined with picks left open/])
  await rows.getByRole('button').click()
  await expect(rows).toHaveCount(4)
  await expectAccessible(page)
  await rows.filter({ hasText: 'Brenna' }).getByText('Ignore').click()
  await expect(rows).toHaveText([/2 characters/, /Aldric/, /Osric/])
})
