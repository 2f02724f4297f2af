import Database from 'better-sqlite3'
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { figuresOf } from '../fixtures/figures.ts'
import { pinned } from '../fixtures/pinned.ts'
import { expect, expectAccessible, test } from './support/fixtures.ts'
import { pickFiles, press } from './support/controls.ts'

const guild = pinned(1, 'guild')
const TITLE = { name: 'Changed by an update' }

test('the Overview shows whom an upgrade moved, until it is dismissed', async ({
  page,
  home,
  run,
  restart,
}) => {
  mkdirSync(join(home, 'campaigns'), { recursive: true })
  new Database(guild.copyTo(join(home, 'campaigns')))
    .exec(
      `UPDATE derived_standing SET xp = xp - 100 WHERE character_id = 2;
       UPDATE derived_coins SET count = count + 40 WHERE coin = 'c' AND account_id = 3;
       UPDATE derived_goods SET quantity = 5 WHERE account_id = 3;
       INSERT INTO derived_flag SELECT max(id), 'overdraft', NULL, 2, 'is 3 crowns short' FROM event`,
    )
    .close()
  const [{ key }] = await run('app.recent')
  await run('campaign.reopen', { key })

  const table = page.getByRole('table', { name: 'Who gains and loses' })
  await expect(page.getByRole('heading', TITLE)).toBeVisible()
  await expect(table.getByRole('row', { name: /Fenn/ })).toContainText('3,472 → 3,572')
  await expect(table.getByRole('row', { name: /Odile/ })).toContainText('−40')
  await expectAccessible(page)

  await restart()
  await press(page, 'Dismiss')
  await expect(page.getByRole('heading', TITLE)).toBeHidden()
  expect(await run('upgrade.changes')).toEqual([])
})

test('an archive of format 1 is restored in the window', async ({ page, run }) => {
  const buffer = Buffer.from(guild.archive())
  await page.getByRole('button', { name: 'Import an archive' }).click()
  await pickFiles(page.getByLabel('JSON archive'), {
    name: 'a.json',
    mimeType: 'application/json',
    buffer,
  })
  await press(page, 'Import')
  await expect(page.getByRole('heading', { name: 'Overview' })).toBeVisible()
  await expect(page.getByRole('heading', TITLE)).toBeHidden()
  expect(await figuresOf(run)).toMatchObject(guild.figures().opened)
})
