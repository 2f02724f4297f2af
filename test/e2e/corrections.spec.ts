import { readFileSync } from 'node:fs'
import { readPdf } from '../support/pdf.ts'
import { button, visit } from './support/controls.ts'
import { expect, expectAccessible, test } from './support/fixtures.ts'
import { newCampaign, recruit } from './support/party.ts'

const preview = (page) => page.getByRole('dialog', { name: 'This changes the past' })
const fate = (page, name) => preview(page).getByRole('row', { name })
const written = (xp) => xp.toLocaleString('en-US')

async function choose(page, menu, item) {
  await page.getByRole('button', { name: menu }).first().click()
  await page.getByRole('menuitem', { name: item, exact: true }).click()
}

async function answer(page, key) {
  await expect(preview(page).getByRole('group', { name: 'Consequences' })).toBeFocused()
  await page.keyboard.press(key)
  await expect(preview(page)).toBeHidden()
}

/** Aldric and Brenna have shared 600 gp. Maud stayed at home. */
async function settledSession({ page, run }) {
  await newCampaign(page, run)
  const ids = []
  for (const name of ['Aldric', 'Brenna', 'Maud']) ids.push(await recruit(run, name))
  const { id: sessionId } = await run('sessions.begin', { attendees: ids.slice(0, 2) })
  await run('loot.add', { sessionId, text: '600 gp' })
  await run('awards.settle', { sessionId })
  await visit(page, `/sessions/${sessionId}`)
  const xp = async () => (await run('party.list')).map((member) => member.xp)
  return { sessionId, xp }
}

test('a correction to an early session is previewed, and reaches today’s sheet, the overview and a PDF', async ({
  page,
  run,
}) => {
  await run('campaign.sample', { rules: 'oswr' })
  await page.getByRole('heading', { name: 'Overview' }).waitFor()
  const aldric = (await run('party.list')).find(({ name }) => name === 'Aldric')
  const [third, eleventh] = await Promise.all(
    [3, 11].map((number) => run('sessions.numbered', { number })),
  )
  // Five PCs and a retainer make 5½ shares, so 2,750 gp less is 500 XP less for each PC.
  const corrected = written(aldric.xp - 500)

  await visit(page, `/sessions/${third.id}`)
  await button(page, '2,900 gp').click()
  await page.getByRole('textbox', { name: 'Line for 2,900 gp' }).fill('150 gp')
  await page.keyboard.press('Enter')
  await expect(fate(page, /^Aldric/)).toContainText(`−500 ${written(aldric.xp)} → ${corrected}`)
  await expect(fate(page, /^Wick/)).toContainText('−250')
  await expect(preview(page)).toContainText(/New flag\s+Aldric took level 2 with/)
  await expectAccessible(page)
  expect((await run('party.get', { id: aldric.id })).xp).toBe(aldric.xp)
  await answer(page, 'Enter')
  await expect(button(page, '150 gp')).toBeFocused()

  await page.getByRole('link', { name: 'Overview', exact: true }).click()
  await page.getByRole('link', { name: /Aldric took level 2 with/ }).click()
  await expect(page.getByRole('heading', { name: 'Aldric', level: 1 })).toBeVisible()
  await expect(button(page, `level ${aldric.level}, explain`)).toBeVisible()
  await button(page, `${corrected} XP, explain`).first().click()
  const award = page.getByRole('dialog').getByRole('listitem').filter({ hasText: 'Session 3:' })
  await award.getByRole('button').click()
  await expect(award).toContainText(/150 gp\s+150 XP.*8 × skeletons/s)
  await expectAccessible(page)
  await page.keyboard.press('Escape')

  await visit(page, `/sessions/${eleventh.id}`)
  await button(page, 'Summary PDF').click()
  const saved = page.waitForEvent('download')
  await button(page, 'Save PDF').click()
  const { text } = await readPdf(readFileSync(await (await saved).path()))
  expect(text).toContain(corrected)
  expect(text).not.toContain(written(aldric.xp))

  await visit(page, '/')
  const flag = page.getByRole('listitem').filter({ hasText: 'Aldric took level 2 with' })
  await expect(flag).toBeVisible()
  await expectAccessible(page)
  await button(flag, 'Ignore').click()
  await expect(flag).toBeHidden()
})

test('Esc leaves a correction, and the screen goes back to what is on the record', async ({
  page,
  run,
}) => {
  const { xp } = await settledSession({ page, run })

  await button(page, '600 gp').click()
  await page.getByRole('textbox', { name: 'Line for 600 gp' }).fill('60 gp')
  await page.keyboard.press('Enter')
  await answer(page, 'Escape')
  await expect(button(page, '600 gp')).toBeFocused()

  const foes = page.getByRole('textbox', { name: 'Add foes' })
  await foes.fill('ogre 400 xp')
  await foes.press('Enter')
  await expect(fate(page, /^Aldric/)).toContainText('+200')
  await answer(page, 'Escape')
  await expect(foes).toHaveValue('ogre 400 xp')
  await expect(foes).toBeFocused()

  await page.getByText('To fund').click()
  await expect(fate(page, /^Party fund/)).toContainText('+600 gp')
  await answer(page, 'Escape')
  await expect(page.getByRole('radio', { name: 'Split' })).toBeChecked()

  await button(page, 'Bonus').click()
  await page.getByRole('dialog').getByLabel('XP', { exact: true }).fill('50')
  await page.getByLabel('Reason').fill('The riddle')
  await page.keyboard.press('Enter')
  await answer(page, 'Escape')
  await expect(page.getByLabel('Reason')).toHaveValue('The riddle')
  await page.keyboard.press('Escape')

  await choose(page, 'More for this session', 'Delete this session')
  await expect(fate(page, /^Brenna/)).toContainText('300 → 0')
  await answer(page, 'Escape')
  expect(await xp()).toEqual([300, 300, 0])
  expect((await run('history.next')).undo.label).toBe('Settled session 1')
})

test('an attendee, a death, a share and reopening are each previewed, and a title is not', async ({
  page,
  run,
}) => {
  const { sessionId, xp } = await settledSession({ page, run })

  await page.getByRole('heading', { level: 1 }).getByRole('textbox').fill('The Well')
  await page.keyboard.press('Enter')
  await expect
    .poll(async () => (await run('sessions.get', { id: sessionId })).title)
    .toBe('The Well')

  await button(page, 'Add Maud').click()
  await expect(fate(page, /^Maud/)).toContainText('0 → 200')
  await answer(page, 'Enter')
  await expect.poll(xp).toEqual([200, 200, 200])

  await choose(page, /^Brenna$/, 'Died in this session')
  await expect(page.getByRole('dialog')).toContainText(/Brenna.*200 → 0.*Is dead/s)
  // She had nothing before that night's award, so there is no heir to ask for.
  await answer(page, 'Enter')
  await expect.poll(xp).toEqual([300, 0, 300])

  await page.getByRole('listitem', { name: 'Aldric' }).getByRole('button').first().click()
  await page.getByLabel('Share of XP').fill('2')
  await page.keyboard.press('Enter')
  await expect(fate(page, /^Aldric/)).toContainText('300 → 400')
  await button(preview(page), 'Apply Enter').click()
  await expect.poll(xp).toEqual([400, 0, 200])

  await button(page, '600 XP, explain').click()
  await expect(page.getByRole('list', { name: 'From session 1' })).toHaveText(/600 gp\s+600 XP/)
  await page.keyboard.press('Escape')
  await button(page, '400 XP, explain').click()
  await expect(page.getByRole('dialog')).toContainText('600 XP ÷ 3 shares × 2')
  await page.keyboard.press('Escape')

  await button(page, 'Reopen').click()
  await answer(page, 'Enter')
  await expect.poll(xp).toEqual([0, 0, 0])
})

test('an earlier part of a settled expedition is the past too, and so is how someone started', async ({
  page,
  run,
}) => {
  await newCampaign(page, run)
  const id = await recruit(run, 'Aldric')
  const { id: first } = await run('sessions.begin', {})
  await run('loot.add', { sessionId: first, text: '600 gp' })
  await run('sessions.setEnding', { id: first, afield: true })
  await run('awards.settle', { sessionId: (await run('sessions.begin', {})).id })

  await visit(page, `/sessions/${first}`)
  await page.getByLabel('The party is still out').click()
  await expect(fate(page, /^Aldric/)).toContainText('600 → 0')
  await answer(page, 'Escape')
  await expect(page.getByLabel('The party is still out')).toBeChecked()

  await visit(page, `/party/${id}/opening`)
  await page.getByLabel('CON', { exact: true }).fill('2')
  await button(page, 'Apply the change').click()
  await expect(fate(page, /^Aldric/)).toContainText('HP: 8 → 10')
  await answer(page, 'Enter')
  await expect(button(page, '10 HP, explain')).toBeVisible()
})
