import Database from 'better-sqlite3'
import { spawnSync } from 'node:child_process'
import {
  chmodSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { press } from './support/controls.ts'
import { expect, expectAccessible, test } from './support/fixtures.ts'
import { BIN } from './support/server.ts'

const recapIn = (page) => page.getByRole('textbox', { name: 'What happened' })
const savedRecap = async (run) => (await run('sessions.get', { id: 1 })).recap

/** A campaign of one session, backed up, with its recap on the screen. */
async function atTheRecap(page, run) {
  await run('campaign.create', { name: 'Abbey', rules: 'oswr' })
  await run('sessions.begin')
  await run('sessions.writeRecap', { id: 1, recap: 'Rain.' })
  await run('backups.retry')
  await page.getByRole('link', { name: 'Sessions', exact: true }).waitFor()
  await page.evaluate(() => (location.hash = '#/sessions/1'))
  await expect(recapIn(page)).toHaveText('Rain.')
  return (await run('app.state')).path
}

/** Types at the end of the recap, with no time for a timed save to run. */
async function typeUnsaved(page, text) {
  await recapIn(page).click()
  await page.keyboard.press('ControlOrMeta+End')
  await page.evaluate(() => {
    const timer = setTimeout
    window.setTimeout = (work, ms, ...rest) => timer(work, ms >= 400 ? 1e6 : ms, ...rest)
  })
  await page.keyboard.type(text)
}

async function answer(page, title, button) {
  const dialog = page.getByRole('dialog', { name: title })
  await dialog.waitFor()
  await expectAccessible(page)
  await press(dialog, button)
  await expect(dialog).toBeHidden()
}

test('a backup is restored from History into a new file, and a copy is saved', async ({
  page,
  run,
}) => {
  const path = await atTheRecap(page, run)
  await run('sessions.writeRecap', { id: 1, recap: 'Snow.' })
  const current = readFileSync(path)
  await page.getByRole('link', { name: 'History' }).click()
  await page.getByRole('tab', { name: 'Backups' }).click()
  await press(page, 'Save a copy')
  await expect(page.getByText(/Saved a copy as .*Abbey \(copy\)\.hoard/)).toBeVisible()
  await expectAccessible(page)
  await page
    .getByRole('button', { name: /^Restore the backup/ })
    .first()
    .click()
  await answer(page, 'Restore this backup?', 'Restore')
  await expect(page.getByText(/now working in .*Abbey \(restored\)\.hoard/)).toBeVisible()
  expect(await savedRecap(run)).toBe('Rain.')
  expect(readFileSync(path).equals(current)).toBe(true)
})

test('a failed backup shows until one is made', async ({ page, run, home }) => {
  mkdirSync(join(home, 'settings'), { recursive: true })
  writeFileSync(join(home, 'settings/backups'), 'in the way')
  await run('campaign.create', { name: 'Abbey', rules: 'oswr' })
  await page.getByRole('link', { name: 'See why' }).click()
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'could not be read or written',
  )
  await expectAccessible(page)
  rmSync(join(home, 'settings/backups'))
  await press(page, 'Try again')
  await expect(page.getByRole('table', { name: 'Backups' })).toBeVisible()
  await expect(page.getByText('The last backup failed')).toHaveCount(0)
})

for (const [size, recap] of [
  ['short', 'Rain.'],
  ['long', 'The bell tolls.\n\n'.repeat(6000) + 'Rain.'],
]) {
  test(`the last words typed in a ${size} text survive closing the window`, async ({
    page,
    run,
  }) => {
    await atTheRecap(page, run)
    await run('sessions.writeRecap', { id: 1, recap })
    await expect(recapIn(page)).toContainText(recap.slice(0, 5))
    await typeUnsaved(page, ' Wolves.')
    await page.close({ runBeforeUnload: true })
    await expect.poll(async () => (await savedRecap(run)) === `${recap} Wolves.`).toBe(true)
  })
}

test('text being typed when another tab switches campaign goes to its own', async ({
  page,
  run,
}) => {
  await run('campaign.create', { name: 'Barrow', rules: 'oswr' })
  await run('sessions.begin')
  await run('sessions.writeRecap', { id: 1, recap: 'Rain.' })
  await atTheRecap(page, run)
  const [abbey, barrow] = await run('app.recent')
  await typeUnsaved(page, ' Wolves.')
  const saving = page.waitForResponse('**/api/sessions.writeRecap')
  await run('campaign.reopen', { key: barrow.key })
  await saving
  expect(await savedRecap(run)).toBe('Rain.')
  await run('campaign.reopen', { key: abbey.key })
  expect(await savedRecap(run)).toBe('Rain. Wolves.')
})

test("the window picks up the command line's change, even in the field being written", async ({
  page,
  run,
  home,
}) => {
  const path = await atTheRecap(page, run)
  // While its own save is still under way, the field keeps what was typed.
  const echoed = page.waitForResponse(
    async (reply) => reply.url().endsWith('/app.askAll') && (await reply.text()).includes('Cold. '),
  )
  await recapIn(page).pressSequentially('Cold. ')
  await echoed
  const input = JSON.stringify({ id: 1, recap: 'Fog.' })
  const env = { ...process.env, HOARDBOOK_HOME: home }
  const args = [BIN, 'call', path, 'sessions.writeRecap', input]
  expect(spawnSync(process.execPath, args, { env }).status).toBe(0)
  await expect(recapIn(page)).toHaveText('Fog.')
})

for (const [choice, kept, other] of [
  ['Keep both', 'Fog.\n\nRain. Wolves.', 'Fog.'],
  ['Keep mine', 'Rain. Wolves.', 'Fog.'],
  ['Keep the other', 'Fog.', 'Rain. Wolves.'],
]) {
  test(`a stale edit offers both texts, and “${choice}” loses neither`, async ({ page, run }) => {
    await atTheRecap(page, run)
    await typeUnsaved(page, ' Wolves.')
    await run('sessions.writeRecap', { id: 1, recap: 'Fog.' })
    await recapIn(page).blur()
    await expect(page.getByLabel('What you typed')).toHaveValue('Rain. Wolves.')
    await expect(page.getByLabel('What the campaign now holds')).toHaveValue('Fog.')
    await answer(page, 'This text was changed elsewhere', choice)
    expect(await savedRecap(run)).toBe(kept)
    await run('history.undo')
    expect(await savedRecap(run)).toBe(other)
  })
}

test('text that a locked file refuses outlives its screen, and is saved later', async ({
  page,
  run,
}) => {
  const path = await atTheRecap(page, run)
  await typeUnsaved(page, ' Wolves.')
  const other = new Database(path).exec('BEGIN IMMEDIATE')
  await page.getByRole('link', { name: 'History' }).click()
  await expect(page.getByRole('dialog')).toContainText('Another program has locked', {
    timeout: 15_000,
  })
  other.close()
  await answer(page, 'Your text is not saved', 'Try again')
  expect(await savedRecap(run)).toBe('Rain. Wolves.')
})

test('a damaged campaign offers its last good backup', async ({ page, run }) => {
  const path = await atTheRecap(page, run)
  await press(page, 'Close campaign')
  await page.getByText('Recent campaigns').waitFor()
  truncateSync(path, 20_000)
  await page.getByRole('button', { name: /^Abbey/ }).click()
  await answer(page, 'The campaign is damaged', 'Restore this backup')
  expect(await savedRecap(run)).toBe('Rain.')
})

test('a file that is no campaign, or too new, says so', async ({ page, home }) => {
  mkdirSync(join(home, 'campaigns'))
  writeFileSync(join(home, 'campaigns/Letter.hoard'), 'Dear Prior')
  new Database(join(home, 'campaigns/Morrow.hoard'))
    .exec('PRAGMA application_id = 0x484f5244; PRAGMA user_version = 999')
    .close()
  await page.reload()
  await page.getByRole('button', { name: /^Letter/ }).click()
  await answer(page, 'That is not a campaign', 'OK')
  await page.getByRole('button', { name: /^Morrow/ }).click()
  await answer(page, 'The campaign needs a newer Hoardbook', 'OK')
})

test('a read-only campaign can be read, and worked on in a copy', async ({ page, run }) => {
  chmodSync(await atTheRecap(page, run), 0o444)
  await expect(page.getByText('This file is read-only.')).toBeVisible()
  await typeUnsaved(page, ' Wolves.')
  await recapIn(page).blur()
  await expect(page.getByText('is read-only, so nothing was changed')).toBeVisible()
  await expectAccessible(page)
  await press(page, 'Work in a copy')
  await expect(page.getByLabel('What you typed')).toHaveValue('Rain. Wolves.')
  await press(page, 'Discard it')
  await expect(page.getByText('This file is read-only.')).toBeHidden()
  expect((await run('app.state')).path).toContain('Abbey (copy).hoard')
})

test('a file that is moved away halts the campaign until it is put back', async ({
  page,
  run,
  home,
}) => {
  test.skip(process.platform === 'win32', 'An open file cannot be moved')
  const path = await atTheRecap(page, run)
  renameSync(path, join(home, 'away.hoard'))
  const dialog = page.getByRole('dialog', { name: 'The campaign’s file has gone' })
  await dialog.waitFor()
  await expectAccessible(page)
  await page.keyboard.type(' ')
  renameSync(join(home, 'away.hoard'), path)
  await expect(dialog).toBeHidden()
  await expect(recapIn(page)).toHaveText('Rain.')
})

test('a file overwritten by a sync client shows what each version has', async ({ page, run }) => {
  const path = await atTheRecap(page, run)
  const theirs = readFileSync(path)
  await run('campaign.rename', { name: 'Priory' })
  writeFileSync(path, theirs, { flag: 'r+' })
  await expect(page.getByRole('region', { name: 'Only on this computer' })).toContainText('Priory')
  await expect(page.getByRole('region', { name: 'Only in the file' })).toContainText('No change')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
  await page.reload()
  await answer(page, 'There are now two versions', 'Go on with this computer’s')
  await expect(page.getByText('The other version is kept')).toBeVisible()
  expect([(await run('campaign.get')).name, (await run('app.state')).path]).toEqual([
    'Priory',
    path,
  ])
})

test('Back up now is in History, and quitting backs up the evening', async ({
  page,
  run,
  restart,
}) => {
  await atTheRecap(page, run)
  await run('sessions.writeRecap', { id: 1, recap: 'Snow.' })
  await restart()
  await page.getByRole('link', { name: 'History' }).click()
  await page.getByRole('tab', { name: 'Backups' }).click()
  await press(page, 'Back up now')
  await expect(page.getByRole('table', { name: 'Backups' })).toContainText(
    /Made by you.*On closing/s,
  )
})
