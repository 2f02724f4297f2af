import { expect, test } from 'vitest'
import { printingTable } from './abbey.ts'

function expedition() {
  const table = printingTable()
  const { join, play } = table
  join('Aldric')
  const out = play({ loot: ['100 gp'], foes: ['ogre 400 xp'], afield: true })
  const home = play({ loot: ['20 gp'], foes: ['wolf 30 xp'] })
  return { ...table, out, home }
}

test('an expedition’s last summary lists all the foes that its award counts', async () => {
  const { print, out, home } = expedition()
  const { text } = await print(home)
  expect(text).toMatch(/ogre .*Slain in session 1 400 wolf .*Slain 30/i)
  expect(text).toContain('120 treasure + 430 foes = 550 XP')
  expect((await print(out)).text).not.toMatch(/wolf/i)
})

test('the Overview’s last session has the whole of its award', () => {
  expect(expedition().run('overview.lastSession')).toMatchObject({
    number: 2,
    expedition: [1, 2],
    xp: 550,
    treasure: { value: 120 },
  })
})
