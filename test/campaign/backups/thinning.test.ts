import { expect, test } from 'vitest'
import { surplus } from '../../../src/campaign/backups/thinning.ts'

/** What is left of a backup a day, thinned each day, as ages in days. */
function agesAfter(days, reasonOn = () => 'daily') {
  let kept = []
  for (let day = 0; day <= days; day++) {
    kept = [{ day, reason: reasonOn(day) }, ...kept]
    const gone = surplus(kept)
    kept = kept.filter((backup) => !gone.includes(backup))
  }
  return kept.map(({ day }) => days - day)
}

test('ten years of daily backups thin to days, then weeks, months and years', () => {
  const ages = agesAfter(3650)
  expect(ages.slice(0, 14)).toEqual([...Array(14).keys()])
  ages.slice(1).forEach((age, n) => {
    const widest = age < 84 ? 7 : age < 728 ? 28 : 364
    expect(age - ages[n], `before age ${age}`).toBeLessThanOrEqual(widest)
  })
  expect(ages.at(-1)).toBeGreaterThanOrEqual(3650 - 364)
  // 14 days, 10 weeks, 23 months and 8 years, with a part of one at the edge of each.
  expect(ages.length).toBeLessThanOrEqual(14 + 11 + 24 + 10)
})

test.each(['replaced', 'incoming'])('of two versions, the %s one is never thinned', (reason) => {
  expect(agesAfter(1000, (day) => (day === 3 ? reason : 'daily'))).toContain(997)
})
