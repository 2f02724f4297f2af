import { expect, test } from 'vitest'
import { PIXEL } from '../../support/pixel.ts'
import { notebook } from './notebook.ts'

test('a note is the GM’s until shared, and its folder and tags are tidied', () => {
  const { run, note } = notebook()
  const id = note(' Old  Mill ', '', { folder: '/Harrow\\ Places /', tags: ['#Ruin', 'ruin', ' '] })
  expect(run('notes.get', { id })).toMatchObject({
    title: 'Old Mill',
    folder: 'Harrow/Places',
    tags: ['Ruin'],
    kind: 'plain',
    shared: false,
  })
})

test('a folder holds one note of a title, and a batch with a repeat adds nothing', () => {
  const { run, note } = notebook()
  note('Mill', '', { folder: 'Harrow' })
  note('Mill', '', { folder: 'Fen' })
  const notes = [{ title: 'Inn' }, { title: 'MILL', folder: 'fen' }]
  expect(() => run('notes.addMany', { notes })).toThrow('already a note called “MILL” in Fen')
  expect(() => run('notes.moveFolder', { from: 'Fen', to: 'Harrow' })).toThrow('already a note')
  expect(run('notes.list').map((each) => each.folder)).toEqual(['Fen', 'Harrow'])
})

test('notes with no title are numbered', () => {
  const { run } = notebook()
  run('notes.addMany', { notes: [{}, {}] })
  expect(run('notes.list').map((each) => each.title)).toEqual(['Untitled', 'Untitled 2'])
})

test('a run of typing is one step, and does not outdate the list of notes', () => {
  const { run, note, bodyOf, campaign } = notebook()
  const id = note('Diary', 'a')
  campaign.store.written.clear()
  for (const body of ['ab', 'abc']) run('notes.write', { id, body })
  expect(campaign.store.written).not.toContain('note')
  run('history.undo')
  expect(bodyOf(id)).toBe('a')
})

test('a thread is open until it is closed', () => {
  const { run, note } = notebook()
  note('The bell', '# Bell\n\nWho **rang** it?', { kind: 'thread' })
  note('The lights', '', { kind: 'thread', closed: true })
  note('Mill', '', { kind: 'place' })
  expect(run('notes.openThreads')).toMatchObject({
    count: 1,
    threads: [{ title: 'The bell', opening: 'Who rang it?' }],
  })
})

test('a picture is kept once, outside undo', () => {
  const { run, campaign } = notebook()
  const { name } = run('pictures.add', { base64: PIXEL })
  expect(run('pictures.add', { base64: PIXEL })).toEqual({ name })
  expect(name).toMatch(/^[\da-f]{32}\.png$/)
  expect(run('pictures.get', { name }).base64).toBe(PIXEL)
  expect(campaign.store.value('SELECT count(*) FROM kept_picture')).toBe(1)
  expect(run('history.next').undo).toBeNull()
})

test('only a raster picture of a bearable size is kept', () => {
  const { run } = notebook()
  const add = (bytes) => () =>
    run('pictures.add', { base64: Buffer.from(bytes).toString('base64') })
  const png = Buffer.from(PIXEL, 'base64')
  for (const bytes of ['', '<svg width="9" height="9" onload="x()"/>', png.subarray(0, 14)]) {
    expect(add(bytes)).toThrow('not a PNG, JPEG, GIF or WebP')
  }
  expect(add(Buffer.concat([png, Buffer.alloc(20 * 2 ** 20)]))).toThrow('20 MB')
  for (const offset of [16, 20]) png.writeUInt32BE(20_000, offset)
  expect(add(png)).toThrow('100 megapixels')
})

test('folders that differ only in case are one, until it is renamed', () => {
  const { run, note } = notebook()
  note('Ida', '', { folder: 'People/Fen' })
  note('Odo', '', { folder: 'people' })
  note('Sedge', '', { folder: 'PEOPLE/fen/Hags' })
  const folders = () => run('notes.filings', { of: 'folder' })
  expect(folders()).toEqual(['People', 'People/Fen', 'People/Fen/Hags'])
  run('notes.moveFolder', { from: 'People', to: 'people' })
  expect(folders()).toEqual(['people', 'people/Fen', 'people/Fen/Hags'])
})

test('the tree joins folders and tags that were saved in two cases', () => {
  const { run, note, campaign } = notebook()
  note('Ida', '', { folder: 'People', tags: ['Cult'] })
  const id = note('Odo', '', { folder: 'People', tags: ['cult'] })
  campaign.change(() => campaign.store.update('note', id, { folder: 'people' }))
  const branches = (by) => run('notes.outline', { by }).rows.filter((row) => row.name)
  expect(branches('folder')).toMatchObject([{ name: 'People', count: 2 }])
  expect(branches('tag')).toMatchObject([{ name: 'Cult', count: 2 }])
})
