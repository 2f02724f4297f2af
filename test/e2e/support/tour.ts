import type { Page } from '@playwright/test'

/** The screens and tabs that any campaign has. */
export const EVERYWHERE = [
  '/',
  '/party',
  '/party/new',
  '/sessions',
  '/treasury',
  '/treasury?tab=items',
  '/treasury?tab=debts',
  '/notes',
  '/prep',
  '/prep/bestiary',
  '/prep/tables',
  '/calendar',
  '/calendar/design',
  '/import',
  '/export',
  '/history',
  '/history?tab=backups',
  '/rules',
]

/** What runs off the side of the window or of a scrolling part of it, by its first words. */
export function overflowing(page: Page) {
  return page.evaluate(() =>
    [...document.querySelectorAll('html, body *')]
      .filter((element) => element.scrollWidth > element.clientWidth + 1)
      .filter((element) => /auto|scroll/.test(getComputedStyle(element).overflowX))
      .filter((element) => !element.matches('textarea'))
      .map((element) => element.textContent.trim().slice(0, 60)),
  )
}
