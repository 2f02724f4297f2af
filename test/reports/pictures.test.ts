import { describe, expect, test } from 'vitest'
import { GRACE_STEPS } from '../../src/campaign/database/unused-pictures.ts'
import { pictureSaying } from '../support/secrets.ts'
import { printingAnn } from './sheets.ts'

describe.each(['players', 'gm'])('in the %s edition', (edition) => {
  test('a portrait is cut and scaled to its place, and says nothing of its file', async () => {
    const { act, keep, play, print, printDocument, printSheet } = printingAnn()
    act('play.setPortrait', { picture: keep(2000, 1000, 'quuxcamera') })
    const pdfs = [
      await printSheet({ edition }),
      await printDocument('roster', { edition }),
      await print(play(), edition),
      await printDocument('chronicle', { edition }),
    ]
    expect(pdfs.flatMap(({ pictures }) => pictures)).toEqual([
      '384×480',
      ...Array(3).fill('144×144'),
    ])
    for (const { pdf } of pdfs) expect(Buffer.from(pdf).includes('quux')).toBe(false)
  })
})

test('a small portrait is cut but not enlarged, and a recap still shows all of it', async () => {
  const { act, keep, play, print, write } = printingAnn()
  const [picture, sessionId] = [keep(60, 30), play()]
  act('play.setPortrait', { picture })
  write(sessionId, `![[${picture}]]`)
  expect((await print(sessionId)).pictures.sort()).toEqual(['30×30', '60×30'])
})

test('a damaged portrait or cover is left out', async () => {
  const { act, run, printSheet, printDocument } = printingAnn()
  const base64 = pictureSaying('torn', 50, 50).subarray(0, 60).toString('base64')
  const { name: picture } = run('pictures.add', { base64 })
  act('play.setPortrait', { picture })
  run('reports.setCover', { picture })
  for (const pdf of [await printSheet(), await printDocument('chronicle')])
    expect(pdf.pictures).toEqual([])
})

describe('the chronicle’s cover picture', () => {
  test.each([
    [2800, 1400, '1400×700'],
    [100, 2800, '50×1400'],
  ])('of %i × %i keeps its shape, on the first page', async (width, height, size) => {
    const { run, keep, printDocument } = printingAnn()
    run('campaign.rename', { name: 'Wanderings Westward Warmongering' })
    const plain = await printDocument('chronicle', { paper: 'letter' })
    run('reports.setCover', { picture: keep(width, height) })
    const { pictures, pages } = await printDocument('chronicle', { paper: 'letter' })
    expect([pictures, pages.length]).toEqual([[size], plain.pages.length])
    expect(pages[0].runs.at(-1)).toEqual(plain.pages[0].runs.at(-1))
  })

  test('is one of the campaign’s pictures, and can be removed and brought back', () => {
    const { run, keep } = printingAnn()
    expect(() => run('reports.setCover', { picture: 'me.png' })).toThrow('no such picture')
    const picture = keep(4, 4)
    run('reports.setCover', { picture })
    run('reports.setCover', { picture: null })
    expect(run('reports.cover')).toEqual({ picture: null })
    run('history.undo')
    expect(run('reports.cover')).toEqual({ picture })
  })

  test('outlasts a picture that nothing names', () => {
    const { run, keep } = printingAnn()
    const [cover, unused] = [keep(4, 4), keep(5, 5)]
    run('reports.setCover', { picture: cover })
    for (let n = 0; n <= GRACE_STEPS; n++) run('notes.add', { title: `Note ${n}` })
    expect(() => run('pictures.get', { name: unused })).toThrow('no such picture')
    expect(run('pictures.get', { name: cover }).base64).not.toBe('')
  })
})
