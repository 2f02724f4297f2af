import { expect, test } from 'vitest'
import { PIXEL } from '../../support/pixel.ts'
import { withAnn } from './outfitted.ts'

test('notes are searched, and their links follow a rename as those of goals do', () => {
  const { act, run, sheet, id } = withAnn()
  const mill = run('notes.add', { title: 'Mill' }).id
  act('play.writeNotes', { notes: 'Born a changeling at [[Mill]].' })
  act('goals.write', { goals: 'Buy [[Mill]].' })
  expect(JSON.stringify(run('search.find', { text: 'changeling' }))).toContain('Ann')
  run('notes.edit', { id: mill, title: 'Old Mill' })
  expect(sheet().notes).toBe('Born a changeling at [[Old Mill|Mill]].')
  expect(run('goals.get', { characterId: id })).toBe('Buy [[Old Mill|Mill]].')
})

test('players read the notes without their secrets', () => {
  const { act, believed } = withAnn()
  act('play.writeNotes', { notes: 'A miller. %%A changeling.%%' })
  expect(believed().notes).toBe('A miller.')
})

test('a portrait is one of the campaign’s pictures, and shows on the roster', () => {
  const { act, run } = withAnn()
  expect(() => act('play.setPortrait', { picture: 'me.png' })).toThrow('no such picture')
  const { name } = run('pictures.add', { base64: PIXEL })
  act('play.setPortrait', { picture: name })
  expect(run('party.list')).toMatchObject([{ portrait: name }])
})

test('a field is for the GM alone until it is shared', () => {
  const { act, run, believed, id } = withAnn()
  const fieldId = run('fields.add', { name: 'Alignment', onRoster: true }).id
  expect(() => run('fields.add', { name: 'alignment' })).toThrow('already has “Alignment”')
  act('fields.fill', { fieldId, value: 'Chaotic' })
  expect(run('fields.roster')).toMatchObject([{ values: { [id]: 'Chaotic' } }])
  expect(believed().fields).toEqual([])
  run('fields.edit', { id: fieldId, shared: true })
  expect(believed().fields).toMatchObject([{ name: 'Alignment', value: 'Chaotic' }])
})
