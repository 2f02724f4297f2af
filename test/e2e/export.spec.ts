import { unzipSync } from 'fflate'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pickFiles } from './support/controls.ts'
import { expect, expectAccessible, test } from './support/fixtures.ts'

async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent('download'), start()])
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) }
}

test('a campaign leaves as a vault and as an archive, and only the archive comes back', async ({
  page,
  run,
  home,
}) => {
  await run('campaign.create', { name: 'Abbey', rules: 'oswr' })
  await run('party.add', { name: 'Aldric', opening: { classes: [{ id: 'fighter', levels: 1 }] } })
  await run('notes.add', { title: 'Harrow Ford', kind: 'place', shared: true })
  await run('notes.add', { title: 'The Traitor' })
  const press = (label) => downloaded(page, () => page.getByRole('button', { name: label }).click())

  await page.getByRole('link', { name: 'Export' }).click()
  const vault = await press('Export the players’ vault')
  expect(vault.name).toBe('Players’ vault - Abbey.zip')
  expect(Object.keys(unzipSync(vault.buffer)).sort()).toEqual([
    'Abbey.md',
    'Party/Aldric.md',
    'Places/Harrow Ford.md',
    'Treasury.md',
  ])
  await expectAccessible(page)
  const view = await press('Export the players’ view')
  expect(view.name).toBe('Players’ view, not a backup - Abbey.json')
  expect((await press('as a workbook')).name).toBe('Roster and ledger - Abbey.xlsx')

  await page.keyboard.press('ControlOrMeta+k')
  await page.keyboard.type('export')
  const archive = await downloaded(page, () =>
    page.getByRole('option', { name: 'Export the whole campaign' }).click(),
  )
  expect(archive.name).toBe('GM only - Archive - Abbey.json')

  await page.getByRole('button', { name: 'Close campaign' }).click()
  await page.getByRole('button', { name: 'Import an archive' }).click()
  async function choose({ name, buffer }) {
    // Playwright takes seconds to hand a large buffer to the page, and no time over a path.
    writeFileSync(join(home, name), buffer)
    await pickFiles(page.getByLabel('JSON archive'), join(home, name))
    await page.getByRole('button', { name: 'Import', exact: true }).click()
  }
  await choose(view)
  await expect(page.getByRole('alert')).toContainText('not an archive')
  await expectAccessible(page)
  // Longer than one request may be.
  await choose({
    ...archive,
    buffer: Buffer.concat([Buffer.alloc(33 * 2 ** 20, ' '), archive.buffer]),
  })
  await page.getByRole('link', { name: 'Notes', exact: true }).click()
  await expect(page.getByText('The Traitor').first()).toBeVisible()
  expect((await run('app.state')).path).toMatch(/Abbey 2\.hoard$/)
})
