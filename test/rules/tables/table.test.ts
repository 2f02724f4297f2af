import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { faultsOf } from '../../../src/rules/tables/faults.ts'
import { rangeText, readTable } from '../../../src/rules/tables/table.ts'

function read(text) {
  const { die, rows } = readTable(text)
  return [die, ...rows.map((row) => `${rangeText(row)}=${row.result}`)].join('; ')
}

test.each([
  ['1-3 Goblins\n4-5 Wolves\n6 Ogre', 'd6; 1–3=Goblins; 4–5=Wolves; 6=Ogre'],
  ['01–05 Gem\r\n06–99 Dust\r\n00 Crown', 'd100; 1–5=Gem; 6–99=Dust; 100=Crown'],
  ['01 - 95: Dust\n96 - 00: Crown', 'd100; 1–95=Dust; 96–100=Crown'],
  ['00-49 Low\n50-99 High', 'd100-1; 0–49=Low; 50–99=High'],
  ['1-9 Rain\n0 Snow', 'd10; 1–9=Rain; 10=Snow'],
  ['d4\tWho\tMood\n1-3\tMonk\tsad\n4\tEel\tcross', 'd4; 1–3=Monk · sad; 4=Eel · cross'],
  ['| d2 | Who |\n|:-:|--|\n| **1** | [[Ida|her]] |\n| 2 | Bo |', 'd2; 1=[[Ida|her]]; 2=Bo'],
  ['Rumours\n1. Ash\n2) Elm\n3.Oak', 'd3; 1=Ash; 2=Elm; 3=Oak'],
  ['1 2d6 rats\n2 3 wolves\n3 1-4 bats', 'd3; 1=2d6 rats; 2=3 wolves; 3=1-4 bats'],
  ['2 Dragon\n3-11 Road\n12 Inn', '2d6; 2=Dragon; 3–11=Road; 12=Inn'],
  ['2d6\n2-9 Calm\n10+ Storm', '2d6; 2–9=Calm; 10–12=Storm'],
  ['2d6\n5 or less Calm\n6-8 Wind\n9 or higher Storm', '2d6; 2–5=Calm; 6–8=Wind; 9–12=Storm'],
  ['2d6\n6- Miss\n7-9 Graze\n10+ Hit', '2d6; 2–6=Miss; 7–9=Graze; 10–12=Hit'],
  ['2d6\n≤5 Calm\n6-8 Wind\n≥9 Storm', '2d6; 2–5=Calm; 6–8=Wind; 9–12=Storm'],
  ['Monsters (d8)\n1-5 Rats\n6+ Ogre', 'd8; 1–5=Rats; 6–8=Ogre'],
  ['## Sky (2d6)\n2-9 Calm\n10+ Storm', '2d6; 2–9=Calm; 10–12=Storm'],
  ['d12 + d8\n2-19 Road\n20 Inn', 'd12+d8; 2–19=Road; 20=Inn'],
  ['01-90% Dust\n91-00% Gem', 'd100; 1–90=Dust; 91–100=Gem'],
  ['70% Dust\n30% Gem', 'd100; 1–70=Dust; 71–100=Gem'],
  ['Dust (70%)\nGem (30%)', 'd100; 1–70=Dust; 71–100=Gem'],
  ['d4 Sky\nRain\nFog\nSun\nSnow', 'd4; 1=Rain; 2=Fog; 3=Sun; 4=Snow'],
  ['d2 rats\nan ogre\na bat', 'd3; 1=d2 rats; 2=an ogre; 3=a bat'],
  ['Sky:\n- Rain\n- Fog', 'd2; 1=Rain; 2=Fog'],
  ['Rats (2d6)\nBats (1d4)', 'd2; 1=Rats (2d6); 2=Bats (1d4)'],
  ['d4\n1-4 Rain', 'd4; 1–4=Rain'],
  ['11-36 Low\n41-66 High', 'd66; 11–36=Low; 41–66=High'],
  ['1. A chest with\n20 coins in\nit\n2. Dust', 'd2; 1=A chest with 20 coins in it; 2=Dust'],
  ['1\nAsh\n2\n3 elms', 'd2; 1=Ash; 2=3 elms'],
  ['- Ash\n\n• Elm\n* 3 oaks', 'd3; 1=Ash; 2=Elm; 3=3 oaks'],
  ['- 1-2: Ash\n- 3: Elm', 'd3; 1–2=Ash; 3=Elm'],
  ['1. Ash\n1. Elm\n1. Oak', 'd3; 1=Ash; 2=Elm; 3=Oak'],
  ['10 gp\n50 gp\n1,000 gp', 'd3; 1=10 gp; 2=50 gp; 3=1,000 gp'],
  ['3 goblins\n2 wolves\nan ogre', 'd3; 1=3 goblins; 2=2 wolves; 3=an ogre'],
  ['2d6 goblins\n1d4 wolves', 'd2; 1=2d6 goblins; 2=1d4 wolves'],
  ['d6 rats\n2 wolves\n5 bats', 'd3; 1=d6 rats; 2=2 wolves; 3=5 bats'],
  ['Rain (weight 3)\nFog ^2\nSun', 'd6; 1–3=Rain; 4–5=Fog; 6=Sun'],
  ['Weight\tSky\n3\tRain\n1\tSun', 'd4; 1–3=Rain; 4=Sun'],
])('%j is read as it was meant', (text, meaning) => {
  expect(read(text)).toBe(meaning)
  expect(faultsOf(readTable(text))).toEqual([])
})

test('gaps, overlaps and rows out of reach are named', () => {
  expect(faultsOf(readTable('d10\n1-3 A\n3-4 B\n7-9 C\n12 D'))).toEqual([
    'No row has 5–6 and 10, which d10 can roll.',
    'More than one row has 3. The first of them is used.',
    'd10 cannot roll 12.',
  ])
})

test('any paste is read without a fault of our own', async () => {
  const piece = fc.constantFrom(
    ...'0 00 1 2 66 999999 - – + . | d d6 d% ^ a Weight ( )'.split(' '),
    ' ',
    '\t',
    '\n',
    '\n',
  )
  await fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 40, size: 'max' }), (text) => {
      const table = readTable(text)
      faultsOf(table)
      return table.rows.every(({ from, to }) => Number.isInteger(from) && Number.isInteger(to))
    }),
    { numRuns: 3000 },
  )
})
