import { expect, expectAccessible, test } from './support/fixtures.ts'
import { brokenWords, EVERYWHERE, openSample, overflowing, ROWS, show } from './support/tour.ts'

// The other specs look at most screens in the light, at a laptop's size.
test.use({ colorScheme: 'dark', viewport: { width: 1024, height: 680 } })

test('every screen fits a small window, is accessible in the dark, and has the focus', async ({
  page,
  run,
}) => {
  await openSample(page, run)
  for (const path of [...EVERYWHERE, ...ROWS]) {
    await test.step(path, async () => {
      await show(page, path)
      await expectAccessible(page)
      expect(await overflowing(page)).toEqual([])
      await expect(page.locator('main:focus-within')).toHaveCount(1)
    })
  }
})

test('in half a screen, nothing is cut off and no word is broken', async ({ page, run }) => {
  await page.setViewportSize({ width: 760, height: 680 })
  await openSample(page, run)
  await expectAccessible(page)
  for (const path of [...EVERYWHERE, ...ROWS]) {
    await show(page, path)
    expect([...(await overflowing(page)), ...(await brokenWords(page))], path).toEqual([])
  }
})
