import { button, dice, enter, radio, visit } from './support/controls.ts'
import { expect, expectAccessible, test } from './support/fixtures.ts'
import { newCampaign, recruit } from './support/party.ts'

test.beforeEach(({ page, run }) => newCampaign(page, run))

const filter = (page) => page.getByRole('searchbox').last()

test('Aldric goes from level 1 to 5 by keyboard alone', async ({ page, run }) => {
  const id = await recruit(run, 'Aldric', { xp: 18_000, abilities: { con: 1 } })
  await visit(page, `/party/${id}/level`)
  await expect(page.getByText('4 levels waiting')).toBeVisible()
  await expectAccessible(page)
  await enter(filter(page), 'endur')
  await enter(dice(page), '6')
  await enter(button(page, 'Take level 2'))

  await enter(radio(page, /^Fighter/), 'm')
  await enter(dice(page), '3')
  const sheet = page.getByRole('region', { name: 'Before and after' })
  await expect(sheet.getByRole('deletion')).toHaveText([/Fighter 2/, /16/, /2d8/])
  await expect(sheet.getByRole('insertion').first()).toHaveText(/Fighter 2 \/ Magic-User 1/)
  await expectAccessible(page)
  await enter(button(page, 'Take level 3'))

  await enter(filter(page), 'armored')
  await enter(radio(page, /^STR/), 'i')
  await expect(dice(page)).toBeFocused()
  await page.keyboard.press('Shift+Tab')
  await enter(radio(page, /^Roll/), 't')
  await enter(button(page, 'Take level 4'))

  await enter(radio(page, /^Magic-User/))
  await enter(dice(page), '4')
  await enter(button(page, 'Take level 5'))

  // 8 + 6 + 3 + 2 + 4, and +1 for CON at each of five levels.
  await expect(button(page, '28 HP, explain')).toBeVisible()
  const main = page.getByRole('main')
  await expect(main).toContainText(/Proficiency bonus\s*\+3\s*Hit Dice\s*2d8 \+ 3d4/)
  await expect(main).toContainText(/INT\s*\+1/)
  await expect(main).toContainText('Cannot cast arcane spells in armor')
})

test('training comes from the purse, and a refusal gives the shortfall', async ({ page, run }) => {
  const characterId = await recruit(run, 'Osric', {
    classId: 'magic-user',
    xp: 9000,
    coins: '620 gp',
  })
  const answer = (key, answer) => run('levels.answer', { characterId, key, answer })
  for (const feat of ['armored-caster', null, 'tough']) {
    if (feat) await answer('general-feat.1', feat)
    if (feat === 'tough') await answer('ability.ability', 'int')
    await answer('hp.way', 'fixed')
    await run('levels.take', { characterId })
  }
  await visit(page, `/party/${characterId}`)
  const feat = (name) => page.getByRole('group', { name })

  await expect(page.getByText('Cannot cast arcane spells in armor')).toBeVisible()
  await button(feat('Armored Caster'), 'Train at once for 500 gp').click()
  await expect(page.getByText('Cannot cast arcane spells in armor')).toBeHidden()
  await button(feat('Tough'), 'Train at once for 500 gp').click()
  await expect(feat('Tough').getByRole('alert')).toContainText('380 gp')
  await expectAccessible(page)
  await button(feat('Tough'), 'Mark trained without paying').click()
  // 4 + 2 + 2 + 2, and Tough's 2 at each of four levels.
  await expect(button(page, '18 HP, explain')).toBeVisible()
  await expect(page.getByRole('table', { name: 'Purse and items' })).toContainText('120 gp')
})

test('an illegal choice gives its reason, and is overruled on the record', async ({
  page,
  run,
}) => {
  await visit(page, `/party/${await recruit(run, 'Aldric', { xp: 1500 })}/level`)
  const reason = page.getByLabel('Your reason for allowing it')
  await enter(filter(page), 'lucky')
  await expect(page.getByRole('status').getByText('Lucky needs Halfling.')).toBeVisible()
  await expect(button(page, 'Continue')).toBeDisabled()
  await expectAccessible(page)
  await enter(reason, 'Raised by halflings')
  await expect(dice(page)).toBeFocused()

  await page
    .getByRole('navigation', { name: 'Steps' })
    .getByRole('button', { name: 'Class' })
    .click()
  await expect(radio(page, /^Expert/)).toHaveAccessibleName(/only at level 3, 5, 7, 9 or 11/)
  await radio(page, /^Expert/).check()
  await reason.fill('A year with the guild')
  await reason.press('Enter')
  await enter(filter(page))
  await enter(dice(page), '6')
  await enter(button(page, 'Take level 2'))

  const story = page.getByRole('region', { name: 'The story so far' })
  await expect(story).toContainText('Level 2: Fighter 1 / Expert 1')
  await expect(story).toContainText(/A year with the guild.*Raised by halflings/s)
})

test('a feat that brings another asks for it on the same step', async ({ page, run }) => {
  await visit(page, `/party/${await recruit(run, 'Osric', { classId: 'cleric', xp: 1500 })}/level`)
  await enter(filter(page), 'martial')
  await enter(page.getByRole('searchbox', { name: 'Martial Adept' }), 'rage')
  await enter(dice(page), '1')
  await expect(page.getByRole('row', { name: 'General feat' })).toContainText(
    /Martial Adept.*Rage/s,
  )
})

test('an impossible face is refused, and a roll survives Back, leaving and a restart', async ({
  page,
  run,
  restart,
}) => {
  const id = await recruit(run, 'Aldric', { xp: 1500 })
  await visit(page, `/party/${id}/level`)
  await enter(filter(page), 'brawler')
  await enter(dice(page), '9')
  await expect(page.getByRole('alert')).toHaveText('A d8 cannot show 9. Give 1 to 8.')
  await dice(page).clear()
  await enter(dice(page))
  const die = page.getByLabel('Die 1')
  await expect(die).toHaveText(/^[1-8]$/)
  const face = Number(await die.textContent())
  await expectAccessible(page)

  await button(page, 'Back').click()
  await expect(radio(page, /^Brawler/)).toBeChecked()
  await page.getByRole('link', { name: 'Finish later' }).click()
  await restart()
  await visit(page, `/party/${id}/level`)
  await enter(button(page, 'Take level 2'))
  await expect(button(page, `${8 + face} HP, explain`)).toBeVisible()
})

test('a queue takes characters in turn, can skip one, and ends at its session', async ({
  page,
  run,
}) => {
  const ids = []
  for (const [name, xp] of Object.entries({ Aldric: 1500, Brenna: 1500, Maud: 10, Osric: 1500 })) {
    ids.push(await recruit(run, name, { xp }))
  }
  const session = await run('sessions.begin', {})
  await visit(page, `/party/${ids[0]}/level?queue=${ids}&session=${session.id}`)
  for (const name of ['Aldric', 'Osric']) {
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(`${name} reaches level 2`)
    await enter(filter(page), 'fearless')
    await enter(dice(page), '5')
    await enter(button(page, 'Take level 2'))
    if (name === 'Aldric') await page.getByRole('link', { name: 'Skip Brenna' }).click()
  }
  await expect(page).toHaveURL(new RegExp(`#/sessions/${session.id}$`))
  expect((await run('party.list')).map(({ level }) => level)).toEqual([2, 1, 1, 2])

  await visit(page, `/party/${ids[2]}/level`)
  await expect(page.getByText('Maud needs 1,490 more XP for level 2.')).toBeVisible()
})

test('the roster levels up all in turn, and undo brings a level back as a draft', async ({
  page,
  run,
}) => {
  await recruit(run, 'Osric', { xp: 1500 })
  await recruit(run, 'Aldric', { xp: 1500 })
  await visit(page, '/party')
  await page.getByRole('link', { name: 'Level up all in turn' }).click()
  await page.getByRole('link', { name: 'Skip Aldric' }).click()
  await expect(page.getByText('2 of 2 in turn')).toBeVisible()
  await radio(page, /^Fearless/).check()
  await button(page, 'Continue').click()
  await dice(page).fill('7')
  await button(page, 'Use this roll').click()
  await button(page, 'Take level 2').click()
  await expect(page.getByRole('article', { name: 'Osric' })).toContainText('15 HP')

  await page.keyboard.press('Control+z')
  await page.getByRole('link', { name: 'Level up Osric' }).click()
  await expect(page.getByRole('row', { name: 'Hit points' })).toContainText('rolled 7')
})
