import { applyPreview, button, field, visit } from './support/controls.ts'
import { expect, expectAccessible, test } from './support/fixtures.ts'
import { newCampaign, recruit } from './support/party.ts'

test.beforeEach(({ page, run }) => newCampaign(page, run))

test('a first character gets the starting boost, and picks can be left for later', async ({
  page,
}) => {
  await visit(page, '/party')
  await page.getByRole('link', { name: 'Add the first character' }).click()
  await expect(field(page, 'Name')).toBeFocused()
  await page.keyboard.type('Aldric')
  await page.keyboard.press('Tab')
  await page.keyboard.type('Ann')
  await field(page, 'STR').pressSequentially('+2')
  await field(page, 'CON').fill('1')
  await expect(page.getByText('becomes +3')).toBeVisible()
  // A d8 at its maximum, and +1 for CON.
  await expect(page.getByRole('region', { name: 'The sheet' })).toContainText(/HP\s*9/)
  await field(page, 'Ancestry').selectOption('Dwarf')
  await field(page, 'Coin').fill('120 gp')
  await expectAccessible(page)
  await field(page, 'Coin').press('Enter')

  await expect(field(page, 'Player')).toHaveValue('Ann')
  await expect(page.getByRole('table', { name: 'Purse and items' })).toContainText('120 gp')
  await expect(page.getByText('2 picks are still open')).toBeVisible()
  await expectAccessible(page)

  await page.getByRole('link', { name: 'Choose now' }).click()
  await expect(field(page, 'STR')).toHaveValue('2')
  await field(page, 'Starting feat (1 of 2)').selectOption('Rage')
  await field(page, 'Starting feat (2 of 2)').selectOption('rage')
  await expect(page.getByText('Rage is already taken.')).toBeVisible()
  await field(page, 'Starting feat (2 of 2)').selectOption('Feint')
  await button(page, 'Apply the change').click()
  await expect(page.getByText('Rage, Feint')).toBeVisible()
  await expect(page.getByText('still open')).toBeHidden()
})

test('a veteran joins as typed, and the form stays up for a retainer', async ({ page, run }) => {
  await visit(page, '/party/new')
  await field(page, 'Name').fill('Brenna')
  await field(page, 'Level').fill('2')
  await button(page, 'Multiclass').click()
  await field(page, 'Class 2').selectOption('Magic-User')
  await field(page, 'Levels in class 2').fill('3')
  await expect(page.getByLabel('already count any starting boost')).toBeChecked()
  await field(page, 'HP').fill('21')
  await field(page, 'STR').fill('16')
  await button(page, 'Add another').click()
  await expect(field(page, 'STR')).toHaveAccessibleDescription('STR is a modifier, from −5 to +5.')
  await field(page, 'STR').fill('2')
  await button(page, 'Add another').click()

  await expect(field(page, 'Name')).toHaveValue('')
  await expect(field(page, 'Name')).toBeFocused()
  await page.keyboard.type('Wick')
  await field(page, 'Role').selectOption('Retainer')
  await field(page, 'Employer').selectOption('Brenna')
  await button(page, 'Add to the party').click()
  await expect(button(page, 'Role: Retainer of Brenna')).toBeVisible()

  const brenna = await run('party.get', { id: (await run('party.list'))[0].id })
  expect(brenna).toMatchObject({ classText: 'Fighter 2 / Magic-User 3', hp: 21, xp: 18_000 })
  expect(brenna.sheet.abilities[0].text).toBe('+2')
})

test('the roster keeps retainers with employers, the absent apart and the dead in the graveyard', async ({
  page,
  run,
}) => {
  const aldric = await recruit(run, 'Aldric', { player: 'Ann', xp: 1500 })
  await recruit(run, 'Brenna', { classId: 'expert', levels: 3 })
  await recruit(run, 'Wick', { role: 'retainer', employerId: aldric })
  await run('party.setStatus', {
    id: await recruit(run, 'Agnes', { levels: 9 }),
    status: 'retired',
  })
  const tam = await recruit(run, 'Tam')
  const session = await run('sessions.begin', {})
  await run('sessions.setDeath', { sessionId: session.id, characterId: tam, died: true })
  await visit(page, '/party')

  await expect(page.getByRole('article').getByRole('heading')).toHaveText([
    'Aldric',
    'Wick',
    'Brenna',
    'Agnes',
  ])
  await expect(page.getByRole('list', { name: 'Graveyard' })).toHaveText(/Tam.*Session 1/)
  await expect(page.getByRole('link', { name: /^Level up/ })).toHaveAccessibleName(
    'Level up Aldric',
  )
  await expectAccessible(page)

  await page.getByRole('radio', { name: 'Table' }).check()
  await button(page, 'Level').click()
  const names = page.getByRole('rowheader').getByRole('link')
  await expect(names).toHaveText(['Brenna', 'Aldric', 'Wick', 'Agnes'])
  await expectAccessible(page)
  await field(page, 'Filter the roster').fill('ann')
  await expect(names).toHaveText(['Aldric'])
})

test('a long roster is drawn in batches, and the filter and the palette reach all of it', async ({
  page,
  run,
}) => {
  await page.goto('about:blank')
  for (let n = 1; n <= 70; n++) await recruit(run, `Linkboy ${n}`)
  await page.goBack()
  await visit(page, '/party')
  await expect(page.getByRole('article')).toHaveCount(30)
  await button(page, 'Show more (40 left)').click()
  await expect(page.getByRole('article')).toHaveCount(70)
  await expect(page.locator('main section:focus')).toContainText('Active')
  await field(page, 'Filter the roster').fill('boy 69')
  await expect(page.getByRole('article')).toHaveCount(1)

  await page.keyboard.press('Control+k')
  await page.getByRole('dialog').getByRole('combobox').fill('linkboy 70')
  await page.getByRole('option', { name: /Linkboy 70 Fighter/ }).click()
  await expect(field(page, 'Name')).toHaveValue('Linkboy 70')
})

test('players are added, renamed and removed, and their characters stay', async ({ page, run }) => {
  await recruit(run, 'Aldric', { player: 'Ann' })
  await visit(page, '/party')
  await page.getByRole('tab', { name: 'Players' }).click()
  await field(page, 'New player').fill('ann')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toContainText('already a player called Ann')
  await field(page, 'New player').fill('Bo')
  await page.keyboard.press('Enter')
  await expect(field(page, 'Rename Bo')).toBeVisible()
  await field(page, 'Rename Ann').fill('Anna')
  await page.keyboard.press('Enter')
  await expectAccessible(page)
  await button(page, 'Remove Anna').click()
  await expect(field(page, 'Rename Anna')).toBeHidden()
  expect(await run('party.list')).toMatchObject([{ name: 'Aldric', player: null }])
})

test('XP and HP open the lines that made them', async ({ page, run }) => {
  const id = await recruit(run, 'Aldric', { abilities: { con: 2 } })
  const { id: sessionId } = await run('sessions.begin', { title: 'The Bell' })
  await run('loot.add', { sessionId, text: '900 gp' })
  await run('awards.settle', { sessionId })
  await visit(page, `/party/${id}`)

  await button(page, 'Give or take XP').click()
  await field(page, 'XP').fill('-150')
  await expect(page.getByText('That makes 750 XP.')).toBeVisible()
  await field(page, 'Reason').fill('Drank from the font')
  await button(page, 'Take XP').click()
  await button(page, '750 XP, explain').first().click()
  const lines = page.getByRole('dialog').getByRole('listitem')
  await expect(lines).toHaveText([/Drank from the font.*−150/s, /\+900/])
  await expect(lines.last().getByRole('link')).toHaveAttribute('href', `#/sessions/${sessionId}`)
  await expectAccessible(page)
  await page.keyboard.press('Escape')
  await button(page, '10 HP, explain').click()
  await expect(lines).toHaveText([/d8 at its maximum, \+2 for CON\s*\+10/])

  await page.keyboard.press('Escape')
  await button(page, 'More for Aldric').click()
  await page.getByRole('menuitem', { name: 'Remove from the campaign' }).click()
  await expect(page.getByText('Retire them instead.')).toBeVisible()
})

test('a retainer is renamed, dies, is raised and becomes a PC, and the story says so', async ({
  page,
  run,
}) => {
  await visit(page, `/party/${await recruit(run, 'Wik', { role: 'retainer' })}`)
  await field(page, 'Name').fill('Wick')
  await field(page, 'Player').fill('Dee')
  await button(page, 'Status: Active').click()
  await page.getByRole('menuitem', { name: 'Mark as dead' }).click()
  await button(page, 'Status: Dead').click()
  await page.getByRole('menuitem', { name: 'Raise from the dead' }).click()
  await button(page, 'Role: Retainer').click()
  await field(page, 'Role').selectOption('PC')
  await button(page, 'Change role').click()

  const story = page.getByRole('region', { name: 'The story so far' })
  await expect(story.getByRole('heading', { level: 3 })).toHaveText([
    'Became a PC',
    'Raised from the dead',
    'Died',
    'Joined as Fighter 1',
  ])
  expect(await run('party.list')).toMatchObject([{ name: 'Wick', player: 'Dee', role: 'pc' }])

  await button(page, 'More for Wick').click()
  await page.getByRole('menuitem', { name: 'Remove from the campaign' }).click()
  await applyPreview(page)
  await expect(page.getByText('No characters yet')).toBeVisible()
  await page.keyboard.press('Control+z')
  await expect(page.getByRole('article', { name: 'Wick' })).toBeVisible()
})

test('a half-filled form waits through other screens and a restart, but not in another campaign', async ({
  page,
  run,
  restart,
}) => {
  await visit(page, '/party/new')
  await field(page, 'Name').fill('Maud')
  await field(page, 'Class').selectOption('Cleric')
  await field(page, 'WIS').fill('2')
  await page.getByRole('link', { name: /^Treasury/ }).click()
  await expect(field(page, 'Name')).toBeHidden()
  await page.goBack()
  await expect(field(page, 'Name')).toHaveValue('Maud')
  await restart()
  await visit(page, '/party/new')
  await expect(field(page, 'Name')).toHaveValue('Maud')
  await expect(page.getByRole('region', { name: 'The sheet' })).toContainText(
    /Cleric 1.*WIS\s*\+3/s,
  )

  await run('campaign.create', { name: 'The Rim', rules: 'cosmic' })
  await expect(page.getByText('The Rim').first()).toBeVisible()
  await visit(page, '/party/new')
  await expect(field(page, 'Health')).toBeVisible()
  await expect(field(page, 'Name')).toHaveValue('')
})
