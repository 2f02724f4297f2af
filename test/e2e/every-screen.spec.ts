import { visit } from './support/controls.ts'
import { expect, expectAccessible, test } from './support/fixtures.ts'
import { EVERYWHERE, overflowing } from './support/tour.ts'

// The other specs look at most screens in the light, at a laptop's size.
test.use({ colorScheme: 'dark', viewport: { width: 1024, height: 680 } })

test('every screen fits the smallest window, is accessible in the dark, and has the focus', async ({
  page,
  run,
}) => {
  await run('campaign.sample', { rules: 'oswr' })
  await expect(page.getByRole('heading', { name: 'Overview' })).toBeVisible()
  const rows = ['/party/1', '/party/1/opening', '/sessions/1', '/notes/1', '/prep/tables/1']
  for (const path of [...EVERYWHERE, ...rows]) {
    await test.step(path, async () => {
      await visit(page, path)
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible()
      await expect(page.getByText('Loading…')).toHaveCount(0)
      await expectAccessible(page)
      expect(await overflowing(page)).toEqual([])
      await expect(page.locator('main:focus-within')).toHaveCount(1)
    })
  }
})
