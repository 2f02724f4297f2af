import { button, dice, enter, field, radio, visit } from './support/controls.ts'
import { expect, expectAccessible, test } from './support/fixtures.ts'
import { newCampaign, recruit } from './support/party.ts'

const preview = (page) => page.getByRole('region', { name: 'The sheet' })
const story = (page) => page.getByRole('region', { name: 'The story so far' })

async function beginCharacter(page, name) {
  await visit(page, '/party/new')
  await field(page, 'Name').fill(name)
}

test.describe('the Guild', () => {
  test.beforeEach(({ page, run }) => newCampaign(page, run, 'guild'))

  test('a Greenhorn comes home, rerolls, and wears a cloak on the roster', async ({
    page,
    run,
  }) => {
    await beginCharacter(page, 'Pell')
    await field(page, 'Level 1 roll').fill('7')
    await expect(preview(page)).toContainText(/Greenhorn\s*HP\s*7/)
    await expect(page.getByText('starting boost')).toBeHidden()
    await expectAccessible(page)
    await button(page, 'Add to the party').click()
    await expect(page.getByText('0 of 1 expedition survived')).toBeVisible()
    const { id: sessionId } = await run('sessions.begin', {})
    await run('loot.add', { sessionId, text: '250 c' })
    await run('awards.settle', { sessionId })

    await page.getByRole('link', { name: 'Level up Pell' }).click()
    await expect(page.getByText('The log shows 1 of 1 expedition')).toBeVisible()
    await expect(page.getByText('Above 7 becomes the maximum')).toBeVisible()
    await enter(dice(page), '3 4')
    await enter(radio(page, /^Hold the Door/), 'r')
    await radio(page, 'Teal').check()
    await field(page, 'Another colour').fill('#33aa77')
    await field(page, 'What is that colour called?').fill('Verdigris')
    await expect(radio(page, 'Teal')).not.toBeChecked()
    await expectAccessible(page)
    await field(page, 'What is that colour called?').press('Enter')
    await enter(button(page, 'Take level 2'))

    // 7 does not beat 7, so the maximum rises by 1.
    await expect(button(page, '8 HP, explain')).toBeVisible()
    await expect(page.getByRole('main')).toContainText(/Employee.*Verdigris.*Riposte/s)
    await beginCharacter(page, 'Wick')
    await field(page, 'Role').selectOption('Apprentice')
    await field(page, 'Level').fill('3')
    await field(page, 'Expeditions survived').fill('4')
    await expect(preview(page)).toContainText('4 (0 dangerous)')
    await button(page, 'Add to the party').click()
    await expect(button(page, 'Role: Apprentice of Pell')).toBeVisible()
    await visit(page, '/party')
    await expect(page.getByRole('img', { name: 'Cloak: Verdigris' })).toHaveCSS(
      'background-color',
      'rgb(51, 170, 119)',
    )
    await expectAccessible(page)
  })
})

test('the GM adds a class and a talent without leaving the form or the wizard', async ({
  page,
  run,
}) => {
  async function add(label, name) {
    await button(page, label).click()
    await page.getByRole('dialog').getByLabel('Name', { exact: true }).fill(name)
    await page.keyboard.press('Enter')
    await expect(page.getByRole('dialog')).toBeHidden()
  }
  await newCampaign(page, run, 'guild')
  await beginCharacter(page, 'Pell')
  await field(page, 'XP').fill('200')
  await add('Add a class', 'Lamplighter')
  await expect(preview(page)).toContainText('Lamplighter 1')
  await button(page, 'Add to the party').click()
  await page.getByRole('link', { name: 'Level up Pell' }).click()
  await enter(dice(page), '2 2')
  await add('Add your own', 'Flare')
  await expect(radio(page, 'Flare')).toBeChecked()
})

test.describe('Cosmic Odyssey', () => {
  test.beforeEach(({ page, run }) => newCampaign(page, run, 'cosmic'))

  async function reachMilestone(run) {
    const { id: sessionId } = await run('sessions.begin', {})
    await run('awards.markMilestone', { sessionId, milestone: 'The relay is relit' })
    await run('awards.settle', { sessionId })
  }

  test('the eight steps, with real dice and by keyboard', async ({ page, run }) => {
    const main = page.getByRole('main')
    await beginCharacter(page, 'Vesna')
    await field(page, 'Constitution').fill('18')
    await field(page, 'Health').fill('20')
    await field(page, 'Profession').selectOption('Medic')
    await page.getByRole('spinbutton', { name: 'Melee Weapons' }).fill('2')
    await expect(preview(page)).toContainText(/Melee Weapons\s*2/)
    await expect(main).not.toContainText('XP')
    await expectAccessible(page)
    await button(page, 'Add to the party').click()
    await expect(page.getByText('Level 2 at the next milestone')).toBeVisible()
    await reachMilestone(run)
    await page.getByRole('link', { name: 'Level up Vesna' }).click()

    // All at once, as fast as keys can come. Agility's 13 is no face of a d12.
    await expect(field(page, 'Strength 50')).toBeFocused()
    await page.keyboard.type('1\n3412\n13\n1\n5\n6\n7\n8\n9\n10\n11\n12\n')
    const row = (name) => page.getByRole('row', { name })
    await expect(row('Creativity')).toContainText('+12 → 62')
    await expect(row('Strength')).toContainText(/\+1 → 51\s*Class ability: safe below 90/)
    await expect(row('Constitution')).toContainText(/4d4\s*\+10 → 28\s*0.39%/)
    await expect(row('Quickness')).toContainText('Stays at 50, walled')
    await expect(row('Agility')).toContainText('A d12 cannot show 13')
    await expectAccessible(page)
    await enter(field(page, 'Agility 50'), '3')
    await button(page, 'Continue').click()

    await enter(field(page, 'Bonus for Memory 56'), '4')
    await enter(field(page, 'Bonus for Strength 51'), '3')
    await enter(field(page, 'Bonus for Boldness 61'), '5')
    await enter(dice(page), '3')

    // 10 + 4 + 3 + 5 = 22 points.
    await expect(page.getByRole('checkbox', { name: /^Ranged Weapons/ })).toBeFocused()
    await page.keyboard.press('Space')
    await expect(page.getByText('20 left of 22')).toBeVisible()
    await page.keyboard.press('Enter')
    await expect(radio(page, 'None')).toBeFocused()
    await radio(page, /^Piloting/).check()
    await field(page, 'How did they come to learn it?').fill('Flew the wreck home')
    await field(page, 'How did they come to learn it?').press('Enter')
    await page.getByRole('checkbox', { name: /^Starships/ }).check()
    await page.keyboard.press('Enter')

    await expect(page.getByRole('spinbutton', { name: /^Melee Weapons/ })).toBeFocused()
    await page.keyboard.type('+++')
    await page.keyboard.press('Tab')
    await page.keyboard.type('14')
    await expect(page.getByText('This is 1 point more than there is to spend.')).toBeVisible()
    await expect(button(page, 'Continue')).toBeDisabled()
    await expectAccessible(page)
    await page.keyboard.press('ArrowDown')
    await page.keyboard.press('Enter')
    await enter(field(page, 'Their own goals'), 'Find her brother')
    await enter(field(page, "The party's goals"), 'Reach the Rim')
    await enter(button(page, 'Take level 2'))

    await expect(button(page, '23 Health, explain')).toBeVisible()
    await expect(main).toContainText(/Quickness\s*50\*.*Melee Weapons\s*5\s*Blades\s*13/s)
    await expect(field(page, 'Their own goals')).toHaveValue('Find her brother')
    await expect(field(page, "The party's goals")).toHaveValue('Reach the Rim')
    await expect(main).not.toContainText('XP')
    await expectAccessible(page)
    await visit(page, '/party')
    await expect(page.getByRole('article', { name: 'Vesna' })).toContainText('23 Health')
    await expect(main).not.toContainText('XP')
  })

  test('"Roll all" casts twelve rolls that survive Undo and a restart', async ({
    page,
    run,
    restart,
  }) => {
    const id = await recruit(run, 'Vesna', { classId: 'vanguard', hp: 20 })
    await reachMilestone(run)
    await visit(page, `/party/${id}/level`)
    await button(page, 'Roll all').click()
    await expect(button(page, 'Continue')).toBeFocused()
    const faces = () => page.getByRole('textbox').evaluateAll((all) => all.map((box) => box.value))
    const cast = await faces()
    expect(cast.filter((face) => face >= 1 && face <= 12)).toHaveLength(12)

    await page.keyboard.press('Control+z')
    await expect(page.getByText(/Worked on level 2/)).toBeVisible()
    await restart()
    await visit(page, `/party/${id}/level`)
    await button(page, 'Back').click()
    await expect.poll(faces).toEqual(cast)
  })

  test('walls are typed in on joining, and the last one brings the exception', async ({
    page,
    run,
  }) => {
    await beginCharacter(page, 'Old Hand')
    await field(page, 'Level').fill('15')
    await page.getByRole('spinbutton', { name: 'Intuition' }).fill('67')
    await field(page, 'Health').fill('60')
    const walls = page
      .getByRole('group', { name: 'Abilities already walled' })
      .getByRole('checkbox')
    await expect(walls).toHaveCount(12)
    for (let n = 0; n < 11; n++) await walls.nth(n).check()
    await expect(preview(page)).toContainText(/Boldness.*50\*/)
    await button(page, 'Add to the party').click()
    await expect(story(page)).toBeVisible()
    await reachMilestone(run)
    await page.getByRole('link', { name: 'Level up Old Hand' }).click()

    await enter(field(page, 'Creativity 50'), '1')
    await enter(field(page, 'The exception'), '5')
    await enter(field(page, 'Intuition 67'), '6')
    await expect(page.getByRole('row', { name: 'Intuition 67' })).toContainText(/1d8\s*\+6 → 73/)
    await expect(button(page, 'Continue')).toBeFocused()
  })
})

test('B/X reads the scores as they are typed, and rolls level 1', async ({ page, run }) => {
  await newCampaign(page, run, 'bx')
  await beginCharacter(page, 'Morgan')
  await field(page, 'Class').selectOption('Fighter')
  await field(page, 'STR').fill('16')
  await field(page, 'CON').fill('13')
  await field(page, 'XP').fill('2000')
  await expect(field(page, 'STR')).toHaveAccessibleDescription(/\+2.*Prime requisite/)
  await expect(preview(page)).toContainText(/Prime requisite\s*\+10% XP/)
  await button(page, 'Roll 1d8').click()
  await expect(field(page, 'Level 1 roll')).toHaveValue(/^[1-8]$/)
  const face = Number(await field(page, 'Level 1 roll').inputValue())
  await expectAccessible(page)
  await button(page, 'Add to the party').click()
  await page.getByRole('link', { name: 'Level up Morgan' }).click()
  await enter(dice(page), '5')
  await enter(button(page, 'Take level 2'))
  await expect(button(page, `${face + 1 + 5 + 1} HP, explain`)).toBeVisible()
})

test('fifth edition says why a class is closed, and raises CON for every level', async ({
  page,
  run,
}) => {
  await newCampaign(page, run, 'srd5e')
  const abilities = { str: 15, con: 12 }
  await visit(
    page,
    `/party/${await recruit(run, 'Tarn', { levels: 3, xp: 2700, abilities })}/level`,
  )
  await expect(radio(page, /^Wizard/)).toHaveAccessibleName(/needs INT 13/)
  await enter(page.getByRole('searchbox'))
  await expect(radio(page, 'Take a feat')).toBeVisible()
  await expectAccessible(page)
  await enter(radio(page, /^STR/).first(), 'c')
  await enter(radio(page, /^STR/).last(), 'c')
  await enter(dice(page), '7')
  await enter(field(page, 'Class features to note on the sheet'), 'Second Wind')
  await enter(button(page, 'Take level 4'))
  // 10 + 6 + 6 + 7, and CON 14's +2 at each of four levels.
  await expect(button(page, '37 HP, explain')).toBeVisible()
  await expect(page.getByRole('main')).toContainText(/CON\s*14\s*\+2.*Second Wind/s)
})
