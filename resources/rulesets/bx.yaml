id: bx
name: Classic B/X
shortName: B/X
summary: The 1981 Basic and Expert rules. Seven classes with their own XP tables, and prime requisites.
credit: Numbers and names as in Necrotic Gnome's Old-School Essentials System Reference Document, and none of its text.

money:
  standard: gp
  coins:
    - { id: pp, name: platinum, worth: 5, makesChange: false }
    - { id: gp, name: gold, worth: 1 }
    - { id: ep, name: electrum, worth: 1/2, makesChange: false }
    - { id: sp, name: silver, worth: 1/10 }
    - { id: cp, name: copper, worth: 1/100 }

awards:
  xpPerCoin: 1
  oneLevelAtMost: true
  retainer: { xpShare: 1, xpKept: 1/2, coinShare: 1/2 }
  foes:
    by: hit-dice-table
    perDieAbove: 250
    rows:
      - { from: 0, xp: 5, perSpecial: 1 }
      - { from: 1, xp: 10, perSpecial: 3 }
      - { from: 1, plus: true, xp: 15, perSpecial: 4 }
      - { from: 2, xp: 20, perSpecial: 5 }
      - { from: 2, plus: true, xp: 25, perSpecial: 10 }
      - { from: 3, xp: 35, perSpecial: 15 }
      - { from: 3, plus: true, xp: 50, perSpecial: 25 }
      - { from: 4, xp: 75, perSpecial: 50 }
      - { from: 4, plus: true, xp: 125, perSpecial: 75 }
      - { from: 5, xp: 175, perSpecial: 125 }
      - { from: 5, plus: true, xp: 225, perSpecial: 175 }
      - { from: 6, xp: 275, perSpecial: 225 }
      - { from: 6, plus: true, xp: 350, perSpecial: 300 }
      - { from: 7, xp: 450, perSpecial: 400 }
      - { from: 8, xp: 650, perSpecial: 550 }
      - { from: 9, xp: 900, perSpecial: 700 }
      - { from: 11, xp: 1100, perSpecial: 800 }
      - { from: 13, xp: 1350, perSpecial: 950 }
      - { from: 17, xp: 2000, perSpecial: 1150 }
      - { from: 21, xp: 2500, perSpecial: 2000 }

abilities:
  keptAs: scores
  min: 3
  max: 18
  average: 10
  list:
    - { id: str, name: STR }
    - { id: int, name: INT }
    - { id: wis, name: WIS }
    - { id: dex, name: DEX }
    - { id: con, name: CON }
    - { id: cha, name: CHA }
  modifiers:
    - { from: 3, to: 3, modifier: -3 }
    - { from: 4, to: 5, modifier: -2 }
    - { from: 6, to: 8, modifier: -1 }
    - { from: 9, to: 12, modifier: 0 }
    - { from: 13, to: 15, modifier: 1 }
    - { from: 16, to: 17, modifier: 2 }
    - { from: 18, to: 18, modifier: 3 }

hitPoints: { perFoeDie: { sides: 8 } }

# Each class has its own table.
levels:
  - { xp: 0 }

classes:
  - id: cleric
    name: Cleric
    hitDie: 6
    hpAfterDice: 1
    xp:
      [
        1500,
        3000,
        6000,
        12000,
        25000,
        50000,
        100000,
        200000,
        300000,
        400000,
        500000,
        600000,
        700000,
      ]
    primeRequisites:
      - { atLeast: { wis: 16 }, percent: 10 }
      - { atLeast: { wis: 13 }, percent: 5 }
      - { atLeast: { wis: 9 }, percent: 0 }
      - { atLeast: { wis: 6 }, percent: -10 }
      - { atLeast: { wis: 3 }, percent: -20 }
  - id: dwarf
    name: Dwarf
    hitDie: 8
    hpAfterDice: 3
    xp: [2200, 4400, 8800, 17000, 35000, 70000, 140000, 270000, 400000, 530000, 660000]
    primeRequisites:
      - { atLeast: { str: 16 }, percent: 10 }
      - { atLeast: { str: 13 }, percent: 5 }
      - { atLeast: { str: 9 }, percent: 0 }
      - { atLeast: { str: 6 }, percent: -10 }
      - { atLeast: { str: 3 }, percent: -20 }
  - id: elf
    name: Elf
    hitDie: 6
    hpAfterDice: 2
    xp: [4000, 8000, 16000, 32000, 64000, 120000, 250000, 400000, 600000]
    primeRequisites:
      - { atLeast: { int: 16, str: 13 }, percent: 10 }
      - { atLeast: { int: 13, str: 13 }, percent: 5 }
  - id: fighter
    name: Fighter
    hitDie: 8
    hpAfterDice: 2
    xp:
      [
        2000,
        4000,
        8000,
        16000,
        32000,
        64000,
        120000,
        240000,
        360000,
        480000,
        600000,
        720000,
        840000,
      ]
    primeRequisites:
      - { atLeast: { str: 16 }, percent: 10 }
      - { atLeast: { str: 13 }, percent: 5 }
      - { atLeast: { str: 9 }, percent: 0 }
      - { atLeast: { str: 6 }, percent: -10 }
      - { atLeast: { str: 3 }, percent: -20 }
  - id: halfling
    name: Halfling
    hitDie: 6
    xp: [2000, 4000, 8000, 16000, 32000, 64000, 120000]
    primeRequisites:
      - { atLeast: { dex: 13, str: 13 }, percent: 10 }
      - { atLeast: { dex: 13 }, percent: 5 }
      - { atLeast: { str: 13 }, percent: 5 }
  - id: magic-user
    name: Magic-User
    hitDie: 4
    hpAfterDice: 1
    xp:
      [
        2500,
        5000,
        10000,
        20000,
        40000,
        80000,
        150000,
        300000,
        450000,
        600000,
        750000,
        900000,
        1050000,
      ]
    primeRequisites:
      - { atLeast: { int: 16 }, percent: 10 }
      - { atLeast: { int: 13 }, percent: 5 }
      - { atLeast: { int: 9 }, percent: 0 }
      - { atLeast: { int: 6 }, percent: -10 }
      - { atLeast: { int: 3 }, percent: -20 }
  - id: thief
    name: Thief
    hitDie: 4
    hpAfterDice: 2
    xp:
      [1200, 2400, 4800, 9600, 20000, 40000, 80000, 160000, 280000, 400000, 520000, 640000, 760000]
    primeRequisites:
      - { atLeast: { dex: 16 }, percent: 10 }
      - { atLeast: { dex: 13 }, percent: 5 }
      - { atLeast: { dex: 9 }, percent: 0 }
      - { atLeast: { dex: 6 }, percent: -10 }
      - { atLeast: { dex: 3 }, percent: -20 }

steps:
  - id: hp
    kind: hit-points
    title: Hit points
    maximumAtFirst: false
    ability: con
    lastRolled: 9

rulings:
  - topic: One level at most
    text: The limit is on each award, and goes by the XP held before it.
    houseRule: No limit.
    settings: [one-level]
  - topic: Retainers
    text: XP is divided by heads, and a retainer's is then halved. They take half a share of the coin.
    houseRule: Any other share.
    settings: [retainer-xp, retainer-xp-kept, retainer-coin]
  - topic: Prime requisites
    text: The adjustment is made to the exact share, before its one rounding. A bonus from the GM is not adjusted.
  - topic: Hit Dice
    text: A foe of 1-1 Hit Dice counts as under 1.
  - topic: Expeditions
    text: An expedition of several sessions is divided evenly among all who took part in any of them.
    houseRule: Each session's finds go to those who attended it.
    settings: [expeditions]
  - topic: Drained levels
    text: A drained level takes with it all that it brought, and XP falls to the start of the level below unless the GM gives another figure. A level that is won back is taken afresh, and its hit dice are rolled again.
