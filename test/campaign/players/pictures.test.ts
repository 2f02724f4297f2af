import { createCanvas, loadImage } from '@napi-rs/canvas'
import { imageSize } from 'image-size'
import { expect, test } from 'vitest'
import { audienceOf } from '../../../src/campaign/players/audience.ts'
import { exportOf } from '../../../src/exchange/export/export.ts'
import { printingTable } from '../../reports/abbey.ts'
import { importer } from '../../support/importing.ts'
import { pictureSaying } from '../../support/secrets.ts'

/** 32 by 16, red on the left and clear on the right. */
function flag(format) {
  const canvas = createCanvas(32, 16)
  const pen = canvas.getContext('2d')
  pen.fillStyle = '#f00'
  pen.fillRect(0, 0, 16, 16)
  return canvas.encodeSync(format)
}

function segment(marker, content) {
  return Buffer.concat([Buffer.from([0xff, marker, 0, content.length + 2]), content])
}

/** A JPEG with a comment, and Exif that turns it a quarter clockwise. */
function photograph() {
  const orientation = Buffer.from('4d4d002a00000008000101120003000000010006000000000000', 'hex')
  const exif = Buffer.concat([Buffer.from('Exif\0\0'), orientation, Buffer.from('quux')])
  const jpeg = flag('jpeg')
  const extras = [segment(0xe1, exif), segment(0xfe, Buffer.from('quux'))]
  return Buffer.concat([jpeg.subarray(0, 2), ...extras, jpeg.subarray(2)])
}

async function given(bytes, audience = 'players') {
  const { run, campaign } = printingTable()
  const { name } = run('pictures.add', { base64: bytes.toString('base64') })
  const [picture] = await audienceOf(campaign, audience).pictures([name])
  return picture.bytes
}

async function pixelAt(bytes, x, y) {
  const pen = createCanvas(32, 32).getContext('2d')
  pen.drawImage(await loadImage(bytes), 0, 0)
  return [...pen.getImageData(x, y, 1, 1).data].map((level) => Math.round(level / 255))
}

test.each([
  ['jpg', photograph()],
  ['png', pictureSaying('quux')],
  ['gif', Buffer.concat([flag('gif'), Buffer.from('quux')])],
  ['webp', Buffer.concat([flag('webp'), Buffer.from('quux')])],
])('players get a %s without its metadata, and the GM gets it whole', async (type, bytes) => {
  const fresh = await given(bytes)
  expect([imageSize(fresh).type, fresh.includes('quux')]).toEqual([type, false])
  expect(await given(bytes, 'gm')).toEqual(bytes)
})

test('a photograph that loses its Exif stays upright', async () => {
  const fresh = await given(photograph())
  expect(imageSize(fresh)).toEqual({ type: 'jpg', width: 16, height: 32 })
  expect(await pixelAt(fresh, 8, 4)).toEqual([1, 0, 0, 1])
})

test.each(['png', 'webp', 'gif'])('what is clear in a %s stays clear', async (format) => {
  expect(await pixelAt(await given(flag(format)), 28, 8)).toEqual([0, 0, 0, 0])
})

test.each([
  '![[quux-is-here.jpg|300]]',
  '![quux-is-here](quux-is-here.jpg)',
  '![|300](quux-is-here.jpg)',
])('neither the name nor the metadata of %s reaches the players’ PDF or exports', async (typed) => {
  const table = printingTable(importer())
  await table.bring({ 'Abbot.md': typed, 'quux-is-here.jpg': photograph() })
  table.run('notes.edit', { id: 1, shared: true })
  table.write(table.play({ settle: false }), 'They met the [[Abbot]].')
  const { everything, pictures, pdf } = await table.printDocument('chronicle')
  const vault = await exportOf(table.campaign, { format: 'markdown', isGm: false })
  const files = vault.files.map(({ path, bytes }) => path + Buffer.from(bytes))
  expect(pictures).toEqual(['16×32'])
  expect(everything + Buffer.from(pdf) + files).not.toContain('quux')
})
