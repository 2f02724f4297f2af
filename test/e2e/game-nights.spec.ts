import { button, dice, enter, field, settlePanel, visit } from './support/controls.ts'
import { expect, expectAccessible, test } from './support/fixtures.ts'

const share = (page, name) => settlePanel(page).getByRole('listitem', { name })

async function addLine(page, label, line) {
  await field(page, label).fill(line)
  await field(page, label).press('Enter')
}

/** Makes a campaign from the Welcome screen, and opens a first session with these characters. */
async function sitDown(page, run, game, characters) {
  await button(page, 'New campaign').click()
  await field(page, 'Name').fill('Game night')
  await page.getByRole('radio', { name: game }).check()
  await button(page, 'Create campaign').click()
  await page.getByRole('link', { name: /^Party/ }).waitFor()
  for (const [name, id, { role, ...opening }] of characters) {
    await run('party.add', { name, role, opening: { classes: [{ id, levels: 1 }], ...opening } })
  }
  await visit(page, '/sessions')
  await button(page, 'Begin session 1').click()
  await settlePanel(page).waitFor()
}

async function settleAndLevel(page) {
  await expectAccessible(page)
  await button(page, 'Settle and level up').click()
}

async function takeLevel2(page, run) {
  await button(page, 'Take level 2').click()
  await expect(page).not.toHaveURL(/\/level/)
  const [member] = await run('party.list')
  expect(member.level).toBe(2)
  return member
}

test('every game has a sample on the Welcome screen, the default first', async ({ page }) => {
  const samples = page.locator('section', { hasText: 'look around a sample' })
  await expect(samples.getByRole('button')).toHaveText([
    /Olde Swords Reign/,
    /Adventurer's Guild/,
    /Cosmic Odyssey/,
    /Classic B\/X/,
    /Fifth edition SRD/,
  ])
  await expectAccessible(page)
  await page.getByRole('button', { name: /The Last Lighthouse/ }).click()
  const ilse = page.getByRole('table', { name: 'Pace' }).getByRole('row', { name: /Ilse/ })
  await expect(ilse).toHaveText(/5\s*6\s*4–6\s*Due a milestone/)
  await expect(page.getByRole('main')).not.toContainText('XP')
  await expectAccessible(page)
})

test('Olde Swords Reign: gold and foes bring a level', async ({ page, run }) => {
  await sitDown(page, run, /Olde Swords/, [['Aldric', 'fighter', {}]])
  await addLine(page, 'Add treasure', '1,400 gp')
  await addLine(page, 'Add foes', 'ogre 4 HD')
  await expect(share(page, 'Aldric')).toContainText('+1,560 XP')
  await settleAndLevel(page)
  await enter(page.getByRole('searchbox').last(), 'endur')
  await enter(dice(page), '6')
  expect(await takeLevel2(page, run)).toMatchObject({ hp: 8 + 6 })
})

test("Adventurer's Guild: foreign coin from a dangerous place makes an Employee", async ({
  page,
  run,
}) => {
  await sitDown(page, run, /Guild/, [['Odile', 'blade', { hp: 7 }]])
  await expect(field(page, 'Add treasure')).toHaveAttribute('placeholder', /3 gems 50 c each/)
  await expect(field(page, 'Add foes')).toBeHidden()
  await addLine(page, 'Add treasure', '3 gems 50 c each')
  await addLine(page, 'Add treasure', '600 sp')
  await expect(page.getByRole('row', { name: /600 sp/ })).toContainText(/at 10 sp = 1 c.*60 c/s)
  await field(page, 'What this session counts as').selectOption('A dangerous expedition')
  await expect(share(page, 'Odile')).toContainText(/\+210 XP.*Greenhorn.*Becomes Employee/s)
  await settleAndLevel(page)
  await enter(dice(page), '6 5')
  await enter(page.getByRole('radio', { name: /^Hold the Door/ }), 'r')
  await page.getByRole('radio', { name: 'Teal' }).check()
  await button(page, 'Continue').click()
  expect(await takeLevel2(page, run)).toMatchObject({ hp: 11, title: 'Employee' })
  await visit(page, '/sessions')
  await expect(page.getByRole('row', { name: /Session 1/ })).toContainText('Dangerous')
})

test('Cosmic Odyssey: the GM names a milestone and who levels', async ({ page, run }) => {
  await sitDown(page, run, /Cosmic/, [
    ['Ilse', 'vanguard', { hp: 20 }],
    ['Jun', 'wayfarer', { hp: 20 }],
  ])
  await addLine(page, 'Add treasure', '900 cr')
  await addLine(page, 'Milestone', 'The lamp is lit')
  await field(page, 'Jun levels').uncheck()
  await expect(share(page, 'Jun')).not.toContainText('Reaches')
  await expect(share(page, 'Jun')).toContainText('450 cr')
  await expect(share(page, 'Ilse')).toContainText('Reaches level 2')
  await expect(page.locator('body')).not.toContainText('XP')
  await settleAndLevel(page)

  await expect(page.getByText('Strength 50').first()).toBeVisible()
  await visit(page, '/party')
  const [{ id: characterId }] = await run('party.list')
  const answer = (key, answer) => run('levels.answer', { characterId, key, answer })
  for (const { id } of (await run('party.creationRules')).abilities.list) {
    await answer(`gains.${id}.1d12`, [5])
  }
  await answer('points.bonus.55', 0)
  await answer('health.roll.1d4', [3])
  await answer('spend.ranks', { blades: 20 })
  await visit(page, `/party/${characterId}/level`)
  await expect(async () => {
    if (await button(page, 'Continue').isVisible()) await button(page, 'Continue').click()
    await expect(button(page, 'Take level 2')).toBeVisible({ timeout: 500 })
  }).toPass()
  expect(await takeLevel2(page, run)).toMatchObject({ hp: 23 })
  expect((await run('party.list'))[1]).toMatchObject({ level: 1, levelsWaiting: 0 })
})

test('B/X: heads, the halved retainer, the prime requisite and the cap', async ({ page, run }) => {
  await sitDown(page, run, /B\/X/, [
    ['Hild', 'fighter', { hp: 8, abilities: { str: 16 } }],
    ['Dob', 'fighter', { hp: 4, role: 'retainer' }],
  ])
  await addLine(page, 'Add treasure', '7,475 gp')
  await addLine(page, 'Add foes', 'ogre 4+1 HD')
  await expect(settlePanel(page)).toContainText(/7,600\s+XP.*÷ 2 heads.*to retainers\s*1,900 XP/s)
  // 3,800 and a tenth is 4,180, and a Fighter's level 3 is at 4,000.
  await expect(share(page, 'Hild')).toContainText(/\+3,999 XP.*requisite\s*\+380.*level 3\s*−181/s)
  await expect(share(page, 'Dob')).toContainText(/keeps ½ XP.*\+1,900 XP/s)
  await settleAndLevel(page)
  await enter(dice(page), '5')
  expect(await takeLevel2(page, run)).toMatchObject({ hp: 13 })
})

test('fifth edition: foes give XP by CR, and treasure none', async ({ page, run }) => {
  await sitDown(page, run, /Fifth/, [['Tarn', 'fighter', {}]])
  await expect(field(page, 'Add foes')).toHaveAttribute('placeholder', /6 goblins CR 1\/4/)
  await addLine(page, 'Add treasure', '500 gp')
  await addLine(page, 'Add foes', '6 goblins CR 1/4')
  await expect(share(page, 'Tarn')).toContainText(/500 gp\s*\+300 XP/)
  await settleAndLevel(page)
  await enter(dice(page), '7')
  await enter(field(page, 'Class features to note on the sheet'), 'Action Surge')
  expect(await takeLevel2(page, run)).toMatchObject({ hp: 10 + 7 })
})
