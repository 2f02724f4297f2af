import { expect, expectAccessible, test } from './support/fixtures.ts'
import { newCampaign } from './support/party.ts'

test("the palette leads to each game's notice, and to the Open Game License in full", async ({
  page,
  run,
}) => {
  await newCampaign(page, run)
  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('dialog').getByRole('combobox').fill('license')
  await page.getByRole('option', { name: 'Credits and licences' }).click()

  await expect(page.getByText('2nd edition, by Fumble Table')).toBeVisible()
  await expect(page.getByText('This work includes material taken from the System')).toBeVisible()
  await page.getByText('The licence in full').click()
  await expect(page.getByText('15 COPYRIGHT NOTICE')).toBeVisible()
  await expectAccessible(page)
})
