import { afterAll, expect, test, vi } from 'vitest'

// Nothing is drawn here, so the rune need only hold its value.
vi.stubGlobal('$state', { raw: (value) => value })
vi.useFakeTimers({ toFake: ['Date'] })
const { clearToasts, toast, toasts } = await import('../../../src/renderer/toasts/toasts.svelte.ts')
const messages = () => toasts().map(({ message }) => message)

afterAll(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

test('an error outlasts its campaign only if it is unread, or text is unsaved', () => {
  toast('Rolled 7')
  toast('The disk is full.', { tone: 'error' })
  vi.setSystemTime(Date.now() + 60_000)
  clearToasts({ isTextUnsaved: true })
  expect(messages()).toEqual(['The disk is full.'])

  toast('The title is too long.', { tone: 'error' })
  clearToasts({ isTextUnsaved: false })
  expect(messages()).toEqual(['The title is too long.'])
})
