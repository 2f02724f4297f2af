// Tables in the forms that GMs paste. The texts are model-written and the rows model-labelled.
import { expect, test } from 'vitest'
import { rangeText } from '../../../src/rules/tables/ranges.ts'
import { readTable } from '../../../src/rules/tables/table.ts'

const shown = ({ die, rows }) =>
  [die, ...rows.map((row) => `${rangeText(row)}=${row.result}`)].join('; ')

test.each([
  ['blog', 'Alda\nBram\nCole\nDorn', 'd4; 1=Alda; 2=Bram; 3=Cole; 4=Dorn'],
  [
    'PDF',
    'Wandering Monsters\nd6 Encounter\n1 Giant rats, gnawing on a\ncorpse\n2 Goblin scouts\n3-4 Cultists\n5 Grey ooze\n6 Wight',
    'd6; 1=Giant rats, gnawing on a corpse; 2=Goblin scouts; 3–4=Cultists; 5=Grey ooze; 6=Wight',
  ],
  [
    'PDF',
    'd6 Loot\n1-2 Rope\n3 Lamp\nd6 Loot\n4-5 Oil\n6 Gem',
    'd6; 1–2=Rope; 3=Lamp; 4–5=Oil; 6=Gem',
  ],
  [
    'PDF',
    '1-3 . . . . . . Stuck\n4-5 . . . . . . Locked\n6 . . . . . . Trapped',
    'd6; 1–3=Stuck; 4–5=Locked; 6=Trapped',
  ],
  [
    'PDF',
    '1 Ant\n2 Bat\n3 Cat\n4 Dog\n5 Eel\n6 Fox\n7 Gnu\n8 Hen\n9 Imp\n0 Jay',
    'd10; 1=Ant; 2=Bat; 3=Cat; 4=Dog; 5=Eel; 6=Fox; 7=Gnu; 8=Hen; 9=Imp; 10=Jay',
  ],
  [
    'blog',
    '1d4 Things in the Well\n1 - A bucket\n2 - A frog\n3 - A crown\n4 - Nothing',
    '1d4; 1=A bucket; 2=A frog; 3=A crown; 4=Nothing',
  ],
  [
    'blog',
    'What is in the sack? (d4)\nTurnips\nA live goose\nTeeth\nAnother sack',
    'd4; 1=Turnips; 2=A live goose; 3=Teeth; 4=Another sack',
  ],
  [
    'blog',
    'Sea omens\nRoll once each dawn, before the watch changes.\n1) Gulls\n2) Fog\n3) A wreck\n4) Calm',
    'd4; 1=Gulls; 2=Fog; 3=A wreck; 4=Calm',
  ],
  [
    'Reddit',
    '**d4 Cursed rings**\n\n1. Itches\n\n2. Hums\n\n3. Bites\n\n4. Weeps',
    'd4; 1=Itches; 2=Hums; 3=Bites; 4=Weeps',
  ],
  ['Reddit', 'd4|Result\n:--|:--\n1|Mud\n2|Ice\n3|Ash\n4|Tar', 'd4; 1=Mud; 2=Ice; 3=Ash; 4=Tar'],
  ['Reddit', '1\\. Mud\n\n2\\. Ice\n\n3\\. Ash\n\n4\\. Tar', 'd4; 1=Mud; 2=Ice; 3=Ash; 4=Tar'],
  ['Reddit', '1. Mud\n\n&#x200B;\n\n2. Ice\n3. Ash\n4. Tar', 'd4; 1=Mud; 2=Ice; 3=Ash; 4=Tar'],
  ['sheet', 'Who\tWeight\nRats\t1\nBats\t2\nOgre\t3', 'd6; 1=Rats; 2–3=Bats; 4–6=Ogre'],
  ['sheet', 'd4,Find,,\n1,Mud,,\n2,Ice,,\n3,Ash,,\n4,Tar,,\n,,,', 'd4; 1=Mud; 2=Ice; 3=Ash; 4=Tar'],
  [
    'Obsidian',
    '> [!table] Omens\n> | d4 | Omen |\n> |---|---|\n> | 1-2 | Crows |\n> | 3-4 | Comet |',
    'd4; 1–2=Crows; 3–4=Comet',
  ],
  [
    'Obsidian',
    '---\ntags: [table]\n---\n# Omens\n- Crows\n- Comet\n- Frost\n- Smoke',
    'd4; 1=Crows; 2=Comet; 3=Frost; 4=Smoke',
  ],
  [
    'Obsidian',
    '- [ ] Crows\n- [x] Comet\n- [ ] Frost\n- [ ] Smoke',
    'd4; 1=Crows; 2=Comet; 3=Frost; 4=Smoke',
  ],
  [
    'Word',
    'Tavern events\r\n1.\tA brawl\r\n2.\tA song\r\n3.\tA fire\r\n4.\tA raid\r\n',
    'd4; 1=A brawl; 2=A song; 3=A fire; 4=A raid',
  ],
  [
    'Word',
    'a)\tA brawl\r\nb)\tA song\r\nc)\tA fire\r\nd)\tA raid',
    'd4; 1=A brawl; 2=A song; 3=A fire; 4=A raid',
  ],
])('%s: %j is read with no question', (_, text, meaning) => {
  const table = readTable(text)
  expect(shown(table)).toBe(meaning)
  expect(table.doubts).toEqual([])
})

test.each([
  [
    'PDF',
    'd4 Rumour\n1 The mill is haunted.\n2 The reeve owes money.\n23\n3 Eels sing.\n4 The ford moved.',
    'd4; 1=The mill is haunted.; 2=The reeve owes money.; 3=Eels sing.; 4=The ford moved.',
  ],
  [
    'PDF',
    '1. A purse holding\n2 rubies and a key.\n2. A dead crow.\n3. A map.\n4. A flask of\n5 doses.',
    'd4; 1=A purse holding 2 rubies and a key.; 2=A dead crow.; 3=A map.; 4=A flask of 5 doses.',
  ],
  [
    'PDF',
    'd4 Effect\n1 Asleep for\n1-4 hours.\n2 Blind.\n3 Deaf.\n4 Mute.',
    'd4; 1=Asleep for 1-4 hours.; 2=Blind.; 3=Deaf.; 4=Mute.',
  ],
  [
    'PDF',
    '1 A stair into the cel-\nlar.\n2 A well.\n3 A shrine.\n4 A pit.',
    'd4; 1=A stair into the cellar.; 2=A well.; 3=A shrine.; 4=A pit.',
  ],
  ['PDF', '1 Ash\n2 Elm\n3 Oak\n4 Yew\n\n5', 'd4; 1=Ash; 2=Elm; 3=Oak; 4=Yew'],
  [
    'PDF',
    'Die Roll Result\n01-20 Empty\n21-60 Monster\n61-99 Trap\n00 Treasure\n112',
    'd100; 1–20=Empty; 21–60=Monster; 61–99=Trap; 100=Treasure',
  ],
  [
    'PDF',
    '2d6 Reaction\n2 Attacks at\nonce\n3–5 Hostile\n6–8 Waits for\n10 minutes\n9–11 Talks\n12 Helps',
    '2d6; 2=Attacks at once; 3–5=Hostile; 6–8=Waits for 10 minutes; 9–11=Talks; 12=Helps',
  ],
  [
    'PDF',
    'd4 Hook\n1 A letter from the\nDuke of Marl.\n2 A debt.\n3 A dream.\n4 A theft.',
    'd4; 1=A letter from the Duke of Marl.; 2=A debt.; 3=A dream.; 4=A theft.',
  ],
  [
    'blog',
    'Weather\nRain\nFog\nSun\nSnow\nHail\nWind',
    'd6; 1=Rain; 2=Fog; 3=Sun; 4=Snow; 5=Hail; 6=Wind',
  ],
  [
    'blog',
    'Name, Job\nIda, Smith\nBo, Cook\nAl, Monk\nEd, Spy',
    'd4; 1=Ida, Smith; 2=Bo, Cook; 3=Al, Monk; 4=Ed, Spy',
  ],
  [
    'blog',
    '1 troll\n2 ogres\n3 wolves\n6 goblins',
    'd4; 1=1 troll; 2=2 ogres; 3=3 wolves; 4=6 goblins',
  ],
  [
    'blog',
    '4 bandits\n2 bears\n3 wolves\n1 hermit',
    'd4; 1=4 bandits; 2=2 bears; 3=3 wolves; 4=1 hermit',
  ],
  ['sheet', 'Who\tChance\nRats\t70%\nOgre\t30%\nTotal\t100%', 'd100; 1–70=Rats; 71–100=Ogre'],
  ['sheet', 'Who\tWeight\nRats\t3\nBats\t2\nOgre\t1\nTotal\t6', 'd6; 1–3=Rats; 4–5=Bats; 6=Ogre'],
  [
    'sheet',
    'Roll,Find\n01-Mar,Mud\n04-Jun,Roots\n07-Dec,Bones\n13-20,Coins',
    'd20; 1–3=Mud; 4–6=Roots; 7–12=Bones; 13–20=Coins',
  ],
  [
    'sheet',
    'd6\tFind\n1/2/2024\tMud\n3/5/2024\tRoots\n6\tBones',
    'd6; 1–2=Mud; 3–5=Roots; 6=Bones',
  ],
  ['sheet', 'd4\tFind\n1\tMud\n2\t\n3\tIce\n4\t', 'd4; 1=Mud; 2=; 3=Ice; 4='],
  [
    'sheet',
    'Clear 60%\nRain 30%\nStorm 10%\nTotal 100%',
    'd100; 1–60=Clear; 61–90=Rain; 91–100=Storm',
  ],
  [
    'Obsidian',
    '- Bandits\n    - led by Ida\n- Wolves\n- Pilgrims\n- Ogre',
    'd4; 1=Bandits led by Ida; 2=Wolves; 3=Pilgrims; 4=Ogre',
  ],
])('%s: %j is proposed as it was meant, and stays so once confirmed', (_, text, meaning) => {
  const table = readTable(text)
  expect(shown(table)).toBe(meaning)
  expect(table.doubts).not.toEqual([])
  expect(shown(readTable(text, table.layout))).toBe(meaning)
})
