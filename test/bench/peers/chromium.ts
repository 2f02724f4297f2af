import { chromium } from '@playwright/test'
import config from '../../../playwright.config.ts'
import { timed } from '../measure.ts'
import { asWebPage, STYLE } from './web-page.ts'

/** Lends a page in a browser of its own, set up as the end-to-end tests' is. */
export async function withPage(use) {
  const { launchOptions, viewport } = config.use
  const browser = await chromium.launch(launchOptions)
  try {
    return await use(await browser.newPage({ viewport }))
  } finally {
    await browser.close()
  }
}

/** Chromium's time to print what is in one of these PDFs, once the first has warmed it. */
export async function reprint(pdfs: Uint8Array[]) {
  const bodies = []
  for (const pdf of pdfs) bodies.push(await asWebPage(pdf))
  return withPage(async (page) => {
    // It keeps its fonts from one document to the next, as our typesetter does.
    await page.setContent(`<!doctype html><html lang="en"><style>${STYLE}</style>`)
    await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())))
    return timed(pdfs.length - 1, async (round) => {
      await page.evaluate((html) => void (document.body.innerHTML = html), bodies[round])
      await page.pdf({ preferCSSPageSize: true, tagged: true, outline: true })
    })
  })
}
