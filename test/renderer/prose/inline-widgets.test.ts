import { expect, test } from 'vitest'
import { withWidgets } from '../../../src/renderer/prose/inline-widgets.ts'

test('of two widgets that claim the same words, the one that starts first has them', () => {
  const [number, page] = [{ pattern: /\d+/g }, { pattern: /p\. \d+/g }]
  expect(withWidgets('See p. 12 or 7', [number, page])).toEqual([
    { text: 'See ', from: 0 },
    { text: 'p. 12', from: 4, widget: page },
    { text: ' or ', from: 9 },
    { text: '7', from: 13, widget: number },
  ])
})
