import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { withoutSecrets } from '../../../src/markdown/secrets.ts'
import { bothTexts } from '../../../src/renderer/recovery/both-texts.ts'

test.each([
  ['Rain.', 'Snow.', 'Rain.\n\nSnow.'],
  ['Dawn.\nRain.\nDusk.', 'Dawn.\nSnow.\nDusk.', 'Dawn.\nRain.\n\nSnow.\nDusk.'],
  ['Dawn.', 'Dawn.\nSnow.', 'Dawn.\nSnow.'],
  ['', 'Snow.', 'Snow.'],
])('%j and %j keep every line, and their shared ends once', (theirs, mine, both) => {
  expect(bothTexts(theirs, mine)).toBe(both)
})

test.each([
  ['> [!gm]\n> The prior lies.', '> [!gm]\n> The abbot lies.'],
  ['> [!gm]\nThe prior lies.', '> [!gm]\nThe abbot lies.'],
  ['%%\nThe prior lies.\n%%', '%%\nThe abbot lies.\n%%'],
])('texts with a secret are kept whole, so that none loses its mark: %j', (theirs, mine) => {
  expect(bothTexts(theirs, mine)).toBe(`${theirs}\n\n${mine}`)
})

test('a comment left open in one version gives away no secret of the other', () => {
  const both = bothTexts('Rain. %%The prior', 'Rain. %%The prior lies.%% Dusk.')
  expect(withoutSecrets(both)).toBe('Rain.\n\nRain. Dusk.')
})

test('nothing that either version hides is shown when both are kept', async () => {
  const piece = fc.constantFrom('%%', '> [!gm] ', '> [ !gm] ', '> ', '\n', '\n\n', ' word ')
  const version = (whose) =>
    fc
      .array(piece)
      .map((pieces) => pieces.map((it, n) => it.replace('word', `${whose}${n}.`)).join(''))
  const shown = (text) => withoutSecrets(text).match(/[ab]\d+/g) ?? []
  const keepsSecrets = fc.property(version('a'), version('b'), (theirs, mine) => {
    const open = [...shown(theirs), ...shown(mine)]
    expect(shown(bothTexts(theirs, mine)).filter((word) => !open.includes(word))).toEqual([])
  })
  await fc.assert(keepsSecrets, { numRuns: 2000 })
})
