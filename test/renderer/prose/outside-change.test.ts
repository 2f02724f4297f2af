import { expect, test } from 'vitest'
import { Echoes, smallestChange } from '../../../src/renderer/prose/outside-change.ts'

test('an outside change touches only what differs', () => {
  expect(smallestChange('a red door', 'a blue door')).toEqual({ from: 2, to: 5, insert: 'blue' })
  expect(smallestChange('aaa', 'aa')).toEqual({ from: 2, to: 3, insert: '' })
})

test('a late save is an echo, and a later undo to the same text is not', () => {
  const echoes = new Echoes()
  for (const typed of ['a', 'ab', 'abc']) echoes.expect(typed)
  expect(['ab', 'abc', 'ab'].map((text) => echoes.isEcho(text))).toEqual([true, true, false])
})
