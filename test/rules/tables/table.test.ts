import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { faultsOf } from '../../../src/rules/tables/faults.ts'
import { rangeText } from '../../../src/rules/tables/ranges.ts'
import { readTable } from '../../../src/rules/tables/table.ts'

function read(text, chosen?) {
  const { die, rows } = readTable(text, chosen)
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
  ['1. A chest with\ncoins in\nit\n2. Dust', 'd2; 1=A chest with coins in it; 2=Dust'],
  ['1-3 Oak\n4-6 Ash\n7-9 Elm\n0 Yew', 'd10; 1–3=Oak; 4–6=Ash; 7–9=Elm; 10=Yew'],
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
  [
    'Encounter\tChance\nGoblins\t70%\nWolves\t25%\nDragon\t5%',
    'd100; 1–70=Goblins; 71–95=Wolves; 96–100=Dragon',
  ],
  ['Encounter\tRoll\nGoblins\t1-3\nWolves\t4-5\nOgre\t6', 'd6; 1–3=Goblins; 4–5=Wolves; 6=Ogre'],
  ['Min\tMax\tEncounter\n1\t3\tGoblins\n4\t6\tWolves', 'd6; 1–3=Goblins; 4–6=Wolves'],
  ['Wer;Von;Bis\nOrk;1;3\nElf;4;', 'd4; 1–3=Ork; 4=Elf'],
  ['1 3 Goblins\n4 6 Wolves', 'd6; 1–3=Goblins; 4–6=Wolves'],
  ['Roll,Result\n1,Goblins\n2,Wolves', 'd2; 1=Goblins; 2=Wolves'],
  ['1,2 wolves\n2,3 bats, asleep', 'd2; 1=2 wolves; 2=3 bats, asleep'],
  [
    'Roll,Result\n1,"Ida, ""the Red"" witch"\n2,"Two\nlines"',
    'd2; 1=Ida, "the Red" witch; 2=Two lines',
  ],
  ['1\t"A ""lucky"" coin"\n2\tDust', 'd2; 1=A "lucky" coin; 2=Dust'],
  ['"A ""lucky"" coin"\nDust', 'd2; 1=A "lucky" coin; 2=Dust'],
  ['1\t"Run!" he says\n2\t"Halt"', 'd2; 1="Run!" he says; 2="Halt"'],
  ['A sword, rusty\nA cat, dead\nA hat, red', 'd3; 1=A sword, rusty; 2=A cat, dead; 3=A hat, red'],
  ['1,000 gp\n2,500 gp', 'd2; 1=1,000 gp; 2=2,500 gp'],
  ['+1 sword\n+2 shield\n+3 axe', 'd3; 1=+1 sword; 2=+2 shield; 3=+3 axe'],
  ['[1] Rat\n[2] Orc', 'd2; 1=Rat; 2=Orc'],
  [
    'A lost child\nRain\nTwo angry bears\nA band of thieves',
    'd4; 1=A lost child; 2=Rain; 3=Two angry bears; 4=A band of thieves',
  ],
  ['| Guests |\n|-|\n| (1) Ida |\n| (1) Ida, (2) Bo |', 'd2; 1=(1) Ida; 2=(1) Ida, (2) Bo'],
  ['Room 1\nRoom 2\nRoom 3', 'd3; 1=Room 1; 2=Room 2; 3=Room 3'],
  ['| Name |\n|---|\n| Ida |\n| Bo |\n^names', 'd2; 1=Ida; 2=Bo'],
  ['Sky\n---\nRain\nFog', 'd2; 1=Rain; 2=Fog'],
  ['Sky\n- Rain\n- Fog', 'd2; 1=Rain; 2=Fog'],
  ['|d4|Who|d4|Who|\n|-|-|-|-|\n|1|Ash|3|Oak|\n|2|Elm|4|Yew|', 'd4; 1=Ash; 2=Elm; 3=Oak; 4=Yew'],
  ['1\tAsh\t\t3\tOak\n2\tElm', 'd3; 1=Ash; 2=Elm; 3=Oak'],
  ['1. Ash\t3. Oak\n2. Elm\t4. Yew', 'd4; 1=Ash; 2=Elm; 3=Oak; 4=Yew'],
  ['Ash\t1-2\tOak\t4\nElm\t3\tYew\t5-6', 'd6; 1–2=Ash; 3=Elm; 4=Oak; 5–6=Yew'],
  ['Who       Roll\nOld Tom   1-3\nIda       4', 'd4; 1–3=Old Tom; 4=Ida'],
  ['d3\t1\t2\t3\nSky\tRain\tFog\tSun', 'd3; 1=Rain; 2=Fog; 3=Sun'],
  ['1,2 rats\n3,4 ogre\n5, 6, 7 orcs\n8 elf', 'd8; 1–2=rats; 3–4=ogre; 5–7=orcs; 8=elf'],
  ['1, 3 Odd\n2, 4 Even', 'd4; 1=Odd; 3=Odd; 2=Even; 4=Even'],
  [
    '4dF\n−4 Doom\n-3 to -1 Bad\n0 Even\n+1–3 Good\n+4 Glory',
    '4dF; −4=Doom; −3 to −1=Bad; 0=Even; 1–3=Good; 4=Glory',
  ],
  [
    '| dice: 1d4 | Who |\n|-|-|\n| 1-3 | `dice: [[A#^b]]\\|Who` |\n| 4 | Bo |',
    '1d4; 1–3=`dice: [[A#^b]]|Who`; 4=Bo',
  ],
  ['Rain ^1.5\nSun', 'd5; 1–3=Rain; 4–5=Sun'],
  ['Sky\tWeight\nRain\t1.5\nSun\t1', 'd5; 1–3=Rain; 4–5=Sun'],
  ['Sky\tOdds\nRain\t2 in 3\nSun\t1 in 3', 'd3; 1–2=Rain; 3=Sun'],
  ['d3\tWho\n1\tAsh\n2\tElm\nd3\tWho\n3\tOak', 'd3; 1=Ash; 2=Elm; 3=Oak'],
])('%j is read as it was meant, with no question', (text, meaning) => {
  expect(read(text)).toBe(meaning)
  expect(readTable(text).doubts).toEqual([])
  expect(faultsOf(readTable(text))).toEqual([])
})

test.each([
  [
    '1 Goblins 4 Orcs\n2 Rats 5 Elves\n3 Pilgrim 6 Dragon',
    'split',
    'd6; 1=Goblins; 2=Rats; 3=Pilgrim; 4=Orcs; 5=Elves; 6=Dragon',
  ],
  ['1 Ash 2 Elm\n3 Oak 4 Yew', 'split', 'd4; 1=Ash; 2=Elm; 3=Oak; 4=Yew'],
  ['d3: 1. rats 2. 3 bats 3. cats', 'split', 'd3; 1=rats; 2=3 bats; 3=cats'],
  ['1-2 rats, 3 bats; 4 cats', 'split', 'd4; 1–2=rats; 3=bats; 4=cats'],
  ['d3: rats, bats, cats', 'split', 'd3; 1=rats; 2=bats; 3=cats'],
  ['Goblins (1-3)\nOgre (4)', 'split', 'd4; 1–3=Goblins; 4=Ogre'],
  ['Rats 5\nOgre 1', 'split', 'd6; 1–5=Rats; 6=Ogre'],
  ['70 Rats\n30 Ogre', 'split', 'd100; 1–70=Rats; 71–100=Ogre'],
  ['1 wolf\n2 bears\n9 orcs', 'split', 'd3; 1=1 wolf; 2=2 bears; 3=9 orcs'],
  ['Sky\nRain ^3\nFog ^2', 'headingRows', 'd5; 1–3=Rain; 4–5=Fog'],
  ['B: d2\tX: d4\tItem\n1\t1-2\tAxe\n\t3\tBow\n2\t4\tNet', 'roles', 'd4; 1–2=Axe; 3=Bow; 4=Net'],
  [
    '| Met |\n|-|\n| 1-4 orcs |\n| 2-8 rats |\n| 1-6 bats |',
    'split',
    'd3; 1=1-4 orcs; 2=2-8 rats; 3=1-6 bats',
  ],
  ['Rain x3\nSun x1', 'split', 'd4; 1–3=Rain; 4=Sun'],
  ['60% Rain\n30% Sun', 'split', 'd90; 1–60=Rain; 61–90=Sun'],
  ['1-4 orcs\n2-8 rats\n1-6 bats', 'split', 'd3; 1=1-4 orcs; 2=2-8 rats; 3=1-6 bats'],
  ['Name\tMood\nIda\tsad\nBo\tglad', 'headingRows', 'd2; 1=Ida · sad; 2=Bo · glad'],
  ['WEATHER\nRain\nFog\nSun', 'headingRows', 'd3; 1=Rain; 2=Fog; 3=Sun'],
  ['Weather\n\nRain\nFog', 'headingRows', 'd2; 1=Rain; 2=Fog'],
  ['| 1 | Ash |\n|-|-|\n| 2 | Elm |', 'headingRows', 'd2; 1=Ash; 2=Elm'],
  ['Who\tHow often\nRats\t5\nOgre\t1\nBats\t2', 'roles', 'd8; 1–5=Rats; 6=Ogre; 7–8=Bats'],
  ['#\tWho\tChance\n1\tRats\t75%\n2\tOgre\t25%', 'roles', 'd100; 1–75=Rats; 76–100=Ogre'],
  ['B: d2\tX: d%\tItem\n1\t01-40\tAxe\n2\t41-00\tBow', 'roles', 'd2; 1=Axe; 2=Bow'],
  ['1. Ash\n2. Elm\nRoll twice at night', 'roles', 'd2; 1=Ash; 2=Elm Roll twice at night'],
  [
    '1. A chest with\n20 coins in\nit\n2. Dust',
    'roles',
    'd2; 1=A chest with 20 coins in it; 2=Dust',
  ],
  [
    '1 Ash\n2 Elm, for\n300 years.\n3 Oak\n4 Yew',
    'roles',
    'd4; 1=Ash; 2=Elm, for 300 years.; 3=Oak; 4=Yew',
  ],
  ['1-3 Stuck\n4-5 Locked\n6 Trapped\n\n47', 'roles', 'd6; 1–3=Stuck; 4–5=Locked; 6=Trapped'],
  [
    '2 ogres\n3 wolves\n6 goblins\n1 troll',
    'split',
    'd4; 1=2 ogres; 2=3 wolves; 3=6 goblins; 4=1 troll',
  ],
  ['d6\tFind\n2-Jan\tMud\n5-Mar\tRoots\n6\tBones', 'split', 'd6; 1–2=Mud; 3–5=Roots; 6=Bones'],
  ['Sky\nRain\nFog\nSun\nSnow', 'headingRows', 'd4; 1=Rain; 2=Fog; 3=Sun; 4=Snow'],
  ['1-3 Oak\n4-6 Ash\n7-9 Elm', 'die', 'd9; 1–3=Oak; 4–6=Ash; 7–9=Elm'],
  ['d6\n1-3 Oak\n5-6 Ash', 'die', 'd6; 1–3=Oak; 5–6=Ash'],
  ['d6\n1-3 Oak\n4-8 Ash', 'die', 'd6; 1–3=Oak; 4–8=Ash'],
  ['Level 1 Monsters\nRat\nBat\nCat\nOrc', 'headingRows', 'd4; 1=Rat; 2=Bat; 3=Cat; 4=Orc'],
  ['Things in a ditch.\nBoot\nCoin\nRat', 'headingRows', 'd3; 1=Boot; 2=Coin; 3=Rat'],
  ['weather\nrain\nfog\nsun\nhail', 'headingRows', 'd4; 1=rain; 2=fog; 3=sun; 4=hail'],
  ['-1 Bad\n0 Even\n+1 Good', 'die', '1dF; −1=Bad; 0=Even; 1=Good'],
  ['6- Miss\n7-9 Graze\n10+ Hit', 'die', '2d6; 2–6=Miss; 7–9=Graze; 10–12=Hit'],
  ['2d2\nLow\nMiddle\nHigh', 'die', '2d2; 2=Low; 3=Middle; 4=High'],
])('%j is a proposal, in doubt about its %s', (text, about, meaning) => {
  const { doubts, layout } = readTable(text)
  expect(read(text)).toBe(meaning)
  expect(doubts.map((doubt) => doubt.about)).toContain(about)
  expect(read(text, layout)).toBe(meaning)
})

test('two numbered tables in one paste are not taken for one', () => {
  expect(readTable('1 Ash\n2 Elm\n3 Oak\nBirds\n1 Owl\n2 Jay\n3 Hen').doubts).not.toEqual([])
})

test('what the GM chooses overrules what is worked out', () => {
  const text = 'Rats\t3\tsly\nOgre\t1\tdim'
  expect(read(text, { roles: ['result', 'ignored'] })).toBe('d2; 1=Rats · sly; 2=Ogre · dim')
  expect(read('Sky\nRain\nFog', { headingRows: 1 })).toBe('d2; 1=Rain; 2=Fog')
  expect(read('1 wolf\n2 bears', { split: 'none' })).toBe('d2; 1=1 wolf; 2=2 bears')
  expect(read('2-19 Road\n20 Inn', { die: 'd8+d12' })).toBe('d8+d12; 2–19=Road; 20=Inn')
})

test('a table is the same whatever divides its cells, and wherever its rolls stand', async () => {
  const word = fc.constantFrom('Rats', '2d6 orcs', 'An old man', '3 wolves', 'Fog')
  const rows = fc.array(fc.tuple(fc.integer({ min: 2, max: 9 }), word), {
    minLength: 3,
    maxLength: 10,
  })
  const divider = fc.constantFrom('\t', ',', ';', ' | ', '    ')
  await fc.assert(
    fc.property(rows, divider, fc.boolean(), fc.boolean(), (sizes, between, isLast, hasEnds) => {
      let top = 0
      const meant = sizes.map(([size, result]) => ({ from: top + 1, to: (top += size), result }))
      meant.push({ from: top + 1, to: 100, result: 'Fog' })
      const line = (rolls, result) =>
        (isLast ? [result, ...rolls] : [...rolls, result]).join(between)
      const text = [
        line(hasEnds ? ['Lo', 'Hi'] : ['Throw'], 'Met'),
        ...meant.map(({ from, to, result }) =>
          line(hasEnds ? [from, to] : [`${from}-${to}`], result),
        ),
      ].join('\n')
      expect(readTable(text)).toMatchObject({ rows: meant, doubts: [] })
    }),
    { numRuns: 500 },
  )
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
    ...'0 00 1 2 66 999999 - – + . | d d6 d% ^ a Weight ( ) , ; " % 1.5 4dF < #'.split(' '),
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
