import { expect, test, vi } from 'vitest'
import { formatDay } from '../../../src/renderer/ui/format.ts'
import { localDate } from '../../../src/wording/sessions.ts'

test('a game night west of Greenwich keeps its own date', () => {
  vi.stubEnv('TZ', 'America/Los_Angeles')
  expect(localDate(new Date('2026-12-14T05:00Z'))).toBe('2026-12-13')
  expect(formatDay('2026-12-13')).toContain('13')
})
