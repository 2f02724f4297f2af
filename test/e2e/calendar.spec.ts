import { MOONS } from '../../src/rules/calendar/presets.ts'
import { visit } from './support/controls.ts'
import { expect, expectAccessible, test } from './support/fixtures.ts'
import { newCampaign, recruit } from './support/party.ts'

async function datedCampaign(page, run, career = {}) {
  await newCampaign(page, run)
  const aldric = await recruit(run, 'Aldric', { coins: '2000 gp', ...career })
  await run('calendar.save', { calendar: MOONS, today: '1 Seedmoon 412' })
  await visit(page, '/calendar')
  return aldric
}

async function advance(page, to: string, button: string) {
  await page.getByRole('button', { name: 'Advance the date…' }).click()
  await page.getByLabel('To', { exact: true }).fill(to)
  await page.getByRole('button', { name: button }).click()
  await expect(page.getByRole('dialog')).toBeHidden()
}

test('a GM draws up a calendar, fills it in by keyboard, and cannot edit a date away', async ({
  page,
  run,
}) => {
  await newCampaign(page, run)
  await page.getByRole('link', { name: 'Calendar', exact: true }).click()
  await page.getByRole('link', { name: 'Set up a calendar' }).click()
  await page.getByRole('button', { name: /Twelve moons/ }).click()
  await page.getByLabel('Name of month 3', { exact: true }).fill('Sowing')
  await page.getByLabel('Today’s date').fill('28 sow 77')
  await page.getByLabel('Era', { exact: true }).fill('AR')
  await expect(page.getByRole('grid', { name: 'Sowing 77 AR' })).toBeVisible()
  await page.getByLabel('This month begins on').selectOption('Plough')
  await expect(page.getByText('Bell, 28 Sowing 77 AR.')).toBeVisible()
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Use this calendar' }).click()
  await expect(page.getByRole('complementary').getByText('28 Sowing 77 AR')).toBeVisible()

  await page.getByRole('gridcell', { selected: true }).focus()
  await page.keyboard.press('ArrowDown')
  await expect(page.getByRole('gridcell', { name: /, 5 Rainmoon/ })).toBeFocused()
  await page.keyboard.press('End')
  await expect(page.getByRole('gridcell', { name: /30 Rainmoon/ })).toBeFocused()
  await page.keyboard.press('Enter')
  await page.keyboard.type('The dam breaks')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('list', { name: 'On this day' })).toHaveText(/dam breaks\s+GM only/)
  await page.keyboard.press('Escape')
  await expect(page.getByRole('gridcell', { name: /The dam breaks/ })).toBeFocused()

  await page.getByRole('button', { name: 'More for the calendar' }).click()
  await page.getByRole('menuitem', { name: 'Edit the calendar' }).click()
  await page.getByLabel('Days in Rainmoon', { exact: true }).fill('29')
  await expect(page.getByText(/no day for “The dam breaks” \(30 Rainmoon 77 AR\)/)).toBeVisible()
  await expect(page.getByRole('button', { name: 'Use this calendar' })).toBeDisabled()
})

test('research is paid for, fails its check, and succeeds on a second try', async ({
  page,
  run,
}) => {
  await datedCampaign(page, run, { classId: 'magic-user', abilities: { int: 1 } })
  await page.getByRole('button', { name: 'Start a job' }).click()
  await page.getByLabel('Job', { exact: true }).selectOption('Researching a spell')
  await page.getByLabel('Spell', { exact: true }).fill('Sleep')
  await expect(page.getByLabel('What it takes')).toHaveText(/700 gp.*until 8 Seedmoon.*against 8/s)
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Start', exact: true }).click()
  await expect(page.getByRole('list', { name: 'Who is free' })).toHaveText(/Aldric.*Sleep/s)

  for (const [face, date] of [
    ['5', '8 Seedmoon'],
    ['6', '15 Seedmoon'],
  ]) {
    await advance(page, '+7', `Advance to ${date}`)
    await page.getByRole('button', { name: 'Roll the check' }).click()
    await page.getByLabel('Real die').fill(face)
    await page.getByRole('button', { name: 'Use this roll' }).click()
    if (face === '5') await page.getByRole('button', { name: 'Try again' }).click()
  }
  await expect(page.getByRole('row', { name: /^Aldric.*try 2/ })).toHaveText(
    /Rolled 6 \+ 2 INT.*Done/s,
  )
  expect((await run('party.list'))[0].purse.text).toBe('600 gp')
})

test('an advance that a purse cannot cover says so, and goes ahead once that is waived', async ({
  page,
  run,
}) => {
  await datedCampaign(page, run)
  await page.getByRole('button', { name: 'Add a payment' }).click()
  await page.getByLabel('For', { exact: true }).fill('Mooring')
  await page.getByLabel('Sum', { exact: true }).fill('2 gp')
  await expectAccessible(page)
  await page.getByRole('button', { name: 'Add', exact: true }).click()
  await page.getByRole('gridcell', { name: /, 4 Seedmoon/ }).click()
  await page.getByRole('button', { name: 'Advance to this day…' }).click()
  await expect(page.getByText('Party fund is 2 gp short of the 2 gp needed.')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Advance to 4 Seedmoon' })).toBeDisabled()
  await expectAccessible(page)
  await page
    .getByRole('button', { name: /^Waive/ })
    .first()
    .click()
  await page.getByRole('button', { name: 'Advance to 4 Seedmoon' }).click()
  await expect(page.getByRole('complementary').getByText('4 Seedmoon 412')).toBeVisible()
  await page.getByRole('button', { name: 'Undo', exact: true }).click()
  await expect(page.getByRole('complementary').getByText('1 Seedmoon 412')).toBeVisible()
})

test('a session takes its world dates, and offers to bring the calendar up to them', async ({
  page,
  run,
}) => {
  await datedCampaign(page, run)
  await visit(page, `/sessions/${(await run('sessions.begin')).id}`)
  await page.getByRole('button', { name: 'Add world dates' }).click()
  await page.getByLabel('Last day').fill('+3')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('button', { name: 'World dates: 1–4 Seedmoon 412' })).toBeVisible()
  await page.getByRole('link', { name: 'Advance to 4 Seedmoon' }).click()
  await page.getByRole('button', { name: 'Advance to 4 Seedmoon' }).click()
  await expect(page.getByRole('gridcell', { name: /Session 1/ })).toHaveCount(4)
})

test('the sample’s calendar shows what is coming, in light and in dark', async ({ page, run }) => {
  await run('campaign.sample', { rules: 'oswr' })
  await page.getByRole('link', { name: /assessor arrives/ }).click()
  await expect(page.getByRole('gridcell', { selected: true })).toHaveText(/27 Darkmoon 412/)
  await expect(page.getByRole('row', { name: /Maud · Training: Linguist.*Until 23/ })).toBeVisible()
  await expectAccessible(page)
  await page.emulateMedia({ colorScheme: 'dark' })
  await expectAccessible(page)
})

test('a feat is put into training from the sheet, and the roster says when they are free', async ({
  page,
  run,
}) => {
  await run('campaign.sample', { rules: 'oswr' })
  await page.getByRole('link', { name: /Brenna has yet to train/ }).click()
  await page.getByRole('button', { name: 'Pay and begin training' }).click()
  await expect(page.getByText('In training until 27 Darkmoon')).toBeVisible()
  await visit(page, '/party')
  const roster = page.getByRole('list', { name: 'Who is free' })
  await expect(roster).toContainText('Brenna Training: Escape Artist')
  await page.getByLabel('On', { exact: true }).fill('27')
  await expect(roster).toContainText('Aldric, Brenna, Osric')
})
