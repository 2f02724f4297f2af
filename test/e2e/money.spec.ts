import { MOONS } from '../../src/rules/calendar/presets.ts'
import { applyPreview, choose, press, previewOf, settlePanel, visit } from './support/controls.ts'
import { expect, expectAccessible, test } from './support/fixtures.ts'
import { newCampaign, recruit } from './support/party.ts'

test('a stash becomes a bank, and is merged into the purse of its name', async ({ page, run }) => {
  await newCampaign(page, run)
  await run('calendar.save', { calendar: MOONS, today: '1 Seedmoon 412' })
  const { id } = await run('treasury.addHolder', { kind: 'stash', name: 'Brenna' })
  await run('treasury.pay', { to: id, sum: '300' })
  await run('treasury.pay', { from: id, sum: '100' })
  await recruit(run, 'Brenna')
  await visit(page, `#/treasury?holder=${id}`)
  await expect(page.getByRole('row', { name: 'spent 100 gp' })).toContainText('1 Seedmoon')

  await choose(page, 'Change this stash', 'Make it a bank')
  await expect(previewOf(page)).toContainText('190 gp')
  await applyPreview(page)
  await choose(page, 'Change this bank', 'Merge into another holder')
  const dialog = page.getByRole('dialog', { name: 'Merge Brenna' })
  await expect(dialog).toContainText('Merged the bank Brenna into Brenna')
  await expectAccessible(page)
  await press(dialog, 'Merge')
  // 10% of the 190 gp stays with the bank.
  const holders = page.getByRole('navigation', { name: 'Holders' })
  await expect(holders.getByRole('link', { name: 'Brenna' })).toHaveText([/171 gp/])
})

test('when nobody comes back, the panel asks about the treasure', async ({ page, run }) => {
  await newCampaign(page, run)
  const characterId = await recruit(run, 'Aldric')
  const { id: sessionId } = await run('sessions.begin', {})
  await run('loot.add', { sessionId, text: '900 gp' })
  await run('sessions.setDeath', { sessionId, characterId })
  await visit(page, `#/sessions/${sessionId}`)
  const panel = settlePanel(page)
  await press(panel, 'It reaches home')
  await expect(panel).toContainText('Nobody came back, but the treasure reaches home.')
  await press(panel, 'Change')
  await press(panel, 'Left behind')
  await expect(panel).not.toContainText('Nobody came back')
  await expect(panel).not.toContainText('900')
})
