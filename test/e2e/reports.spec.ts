import { createCanvas } from '@napi-rs/canvas'
import { readFileSync } from 'node:fs'
import { readPdf } from '../support/pdf.ts'
import { expect, expectAccessible, test } from './support/fixtures.ts'

const inked = (it) =>
  it.width > 0 && it.getContext('2d').getImageData(0, 0, it.width, it.height).data.includes(0x99)

const isBlackInTheMiddle = (it) =>
  it.width > 0 &&
  String(it.getContext('2d').getImageData(it.width / 2, it.height * 0.6, 1, 1).data) === '0,0,0,255'

async function saved(page) {
  const downloading = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Save PDF' }).click()
  return readPdf(readFileSync(await (await downloading).path()))
}

test('a summary is previewed, and Enter saves the players’ edition', async ({ page, run }) => {
  await run('campaign.create', { name: 'Abbey: A/B', rules: 'oswr' })
  await run('party.add', { name: 'Aldric', opening: { classes: [{ id: 'fighter', levels: 1 }] } })
  const { id } = await run('sessions.begin', { title: 'The Bell' })
  await run('sessions.writeRecap', { id, recap: 'It rang. %%Sedge lies.%%' })
  await run('loot.add', { sessionId: id, text: '850 gp' })
  await run('awards.settle', { sessionId: id })
  await page.getByRole('link', { name: 'Sessions', exact: true }).click()
  await page.getByRole('link', { name: 'The Bell' }).first().click()

  const open = page.getByRole('button', { name: 'Summary PDF' })
  await open.click()
  await page.getByRole('radio', { name: 'For the GM' }).check()
  await page.keyboard.press('Escape')
  await open.click()
  const canvas = page.getByRole('img', { name: 'Page 1 of 1' }).locator('canvas')
  await expect.poll(() => canvas.evaluate(inked)).toBe(true)
  await expectAccessible(page)

  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await page.getByRole('button', { name: 'Copy as text' }).click()
  await expect(page.getByText('Copied')).toBeVisible()
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    'It rang.\n\nTreasure',
  )
  await page.getByRole('button', { name: 'Save PDF' }).focus()

  const downloading = page.waitForEvent('download')
  await page.keyboard.press('Enter')
  const download = await downloading
  expect(download.suggestedFilename()).toBe('Abbey A B - Session 1 - The Bell.pdf')
  const { text, everything } = await readPdf(readFileSync(await download.path()))
  expect(text).toContain('+850 850 of 1,500')
  expect(everything).not.toContain('Sedge')
  await expect(page.getByRole('dialog')).toBeHidden()
})

test('each document opens from its own screen', async ({ page, run }) => {
  test.slow()
  await run('campaign.sample', { rules: 'oswr' })
  const goTo = (name) => page.getByRole('navigation').getByRole('link', { name }).first().click()
  const press = (name) => page.getByRole('button', { name }).click()

  await goTo(/^Party/)
  await press('Roster PDF')
  expect((await saved(page)).title).toContain('Party roster')
  await page.getByRole('link', { name: 'Maud' }).first().click()
  await press('PDF')
  await page.getByRole('menuitem', { name: 'Character sheet' }).click()
  expect((await saved(page)).title).toContain('Character sheet: Maud')
  await press('PDF')
  await page.getByRole('menuitem', { name: 'What you missed' }).click()
  expect((await saved(page)).title).toContain('What you missed: Maud')

  await goTo('Prep')
  await press('Prep sheet')
  await expect(page.getByRole('radio', { name: 'For players' })).toBeHidden()
  expect((await saved(page)).title).toMatch(/Prep sheet.*GM’s edition/)

  await goTo('Treasury')
  await press('Statement')
  await page.getByLabel('From', { exact: true }).selectOption({ index: 3 })
  await page.getByLabel('Whose').selectOption('Party fund')
  await expectAccessible(page)
  expect((await saved(page)).title).toContain('Ledger: Party fund, From session 3')
})

test('the chronicle opens from the palette, and draws only the pages in view', async ({
  page,
  run,
}) => {
  await run('campaign.sample', { rules: 'oswr' })
  await expect(page.getByRole('link', { name: 'Sessions', exact: true })).toBeVisible()
  await page.keyboard.press('ControlOrMeta+k')
  await page.keyboard.type('chronicle')
  await page.getByRole('option', { name: 'Chronicle PDF' }).click()
  const pages = page.getByRole('group', { name: 'Preview' }).locator('canvas')
  const drawn = () => pages.evaluateAll((all) => all.filter((it) => it.width > 0).length)
  await expect.poll(() => pages.first().evaluate(inked)).toBe(true)
  expect(await pages.count()).toBeGreaterThan(12)
  await pages.last().scrollIntoViewIfNeeded()
  await expect.poll(() => pages.last().evaluate(inked)).toBe(true)
  expect(await drawn()).toBeLessThanOrEqual(2)
})

test('the chronicle’s cover is chosen in its preview, which shows it at once', async ({
  page,
  run,
}) => {
  await run('campaign.create', { name: 'Abbey', rules: 'oswr' })
  await expect(page.getByRole('link', { name: 'Sessions', exact: true })).toBeVisible()
  await page.keyboard.press('ControlOrMeta+k')
  await page.keyboard.type('chronicle')
  await page.getByRole('option', { name: 'Chronicle PDF' }).click()
  const cover = page.getByRole('group', { name: 'Preview' }).locator('canvas').first()
  await expect.poll(() => cover.evaluate(inked)).toBe(true)

  const choosing = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: 'Choose a cover picture' }).click()
  const black = createCanvas(40, 40)
  black.getContext('2d').fillRect(0, 0, 40, 40)
  const buffer = await black.encode('png')
  await (await choosing).setFiles({ name: 'cover.png', mimeType: 'image/png', buffer })
  await expect.poll(() => cover.evaluate(isBlackInTheMiddle)).toBe(true)
  await expectAccessible(page)

  await page.getByRole('button', { name: 'Remove the cover' }).click()
  await expect(page.getByRole('button', { name: 'Choose a cover picture' })).toBeFocused()
  await expect.poll(() => cover.evaluate(isBlackInTheMiddle)).toBe(false)
})
