id: guild
name: Adventurer's Guild
shortName: Guild
summary: XP for coin alone. Six levels, each with a title, and hit points rolled afresh every time.
credit: >-
  "Adventurer's Guild" is Hoardbook's name for a set of advancement rules whose author and licence
  are not known. The four starter classes and their talents are Hoardbook's own.

money:
  standard: c
  coins:
    - { id: c, name: silver coin, worth: 1 }
    - { id: pp, name: platinum, worth: 5, makesChange: false, foreign: true }
    - { id: gp, name: gold, worth: 1, foreign: true }
    - { id: ep, name: electrum, worth: 1/2, makesChange: false, foreign: true }
    - { id: sp, name: silver, worth: 1/10, foreign: true }
    - { id: cp, name: copper, worth: 1/100, foreign: true }

awards:
  xpPerCoin: 1
  foes: { by: none }
  retainer: { xpShare: 0, coinShare: 0 }

abilities: { keptAs: modifiers, min: 0, max: 0, average: 0, list: [] }

apprentices: true

advancement:
  expeditionsRequired: false

levels:
  - { xp: 0, title: Greenhorn }
  - xp: 200
    title: Employee
    meaning: has survived an expedition
    expeditions: { count: 1 }
  - xp: 400
    title: Professional
    meaning: has survived two more since becoming an Employee
    expeditions: { count: 2 }
  - xp: 800
    title: Expert
    meaning: has survived a dangerous expedition as a Professional, and often has an apprentice
    expeditions: { count: 1, dangerous: true }
  - xp: 1600
    title: Veteran
    meaning: has survived three dangerous expeditions as an Expert
    expeditions: { count: 3, dangerous: true }
  - xp: 3200
    title: Master Delver
    meaning: looks to a legacy, or to something greater

# Starter classes of Hoardbook's own. Replace them with those of your table.
classes:
  - id: blade
    name: Blade
    hitDie: 8
    creation:
      kits:
        - name: Blade
          gear: [[Sword, Axe, Spear], Shield, Leather armor]
  - id: scout
    name: Scout
    hitDie: 6
    creation:
      kits:
        - name: Scout
          gear: [Bow, 20 Arrows, Knife, Rope]
  - id: scholar
    name: Scholar
    hitDie: 4
    creation:
      kits:
        - name: Scholar
          gear: [Knife, Lantern, Notebook, Chalk]
  - id: surgeon
    name: Surgeon
    hitDie: 6
    creation:
      kits:
        - name: Surgeon
          gear: [Knife, 6 Bandages, Needle, Soap]

creation:
  coins: 3d6
  gear: [Backpack, 6 Torches, 3 Rations, Waterskin]

steps:
  - { id: title, kind: expeditions, title: Expeditions }
  - { id: hp, kind: reroll-hit-points, title: Hit points }
  - id: talent
    kind: pick
    title: Class talent
    when: { levels: even }
    from: [class]
  - id: cloak
    kind: colour
    title: Cloak
    prompt: What colour is their guild cloak?
    when: { levels: [2] }

lists:
  - id: blade
    name: Blade talents
    class: blade
    options:
      - { id: hold-the-door, name: Hold the Door }
      - { id: riposte, name: Riposte }
      - { id: shield-wall, name: Shield Wall }
      - { id: sweeping-blow, name: Sweeping Blow }
      - { id: weapon-drill, name: Weapon Drill }
  - id: scout
    name: Scout talents
    class: scout
    options:
      - { id: cat-feet, name: Cat Feet }
      - { id: keen-nose, name: Keen Nose }
      - { id: lockwork, name: Lockwork }
      - { id: rope-and-piton, name: Rope and Piton }
      - { id: snap-shot, name: Snap Shot }
  - id: scholar
    name: Scholar talents
    class: scholar
    options:
      - { id: dead-tongues, name: Dead Tongues }
      - { id: field-alchemy, name: Field Alchemy }
      - { id: minor-wards, name: Minor Wards }
      - { id: quick-appraisal, name: Quick Appraisal }
      - { id: second-sight, name: Second Sight }
  - id: surgeon
    name: Surgeon talents
    class: surgeon
    options:
      - { id: antidotes, name: Antidotes }
      - { id: battlefield-stitch, name: Battlefield Stitch }
      - { id: bonesetter, name: Bonesetter }
      - { id: steadying-word, name: Steadying Word }
      - { id: last-rites, name: Last Rites }

rulings:
  - topic: Classes and talents
    text: The game's own lists are not known. The starter classes and talents are Hoardbook's, to keep or replace.
  - topic: Talents that add HP
    text: The hit dice are rolled against the maximum without them, and they are added on top.
  - topic: Hirelings
    text: Hirelings take no XP. They draw a wage, 10 c a day if unskilled, and no share of the coin.
    houseRule: Any other share.
    settings: [retainer-xp, retainer-coin]
  - topic: Foreign coins
    text: Another game's coins are totalled in gold, and a gold piece is worth 1 c. 1 pp = 5 gp, and 1 gp = 2 ep = 10 sp = 100 cp.
    houseRule: Other rates.
    settings: [coins]
  - topic: Silver
    text: A bare "coins" means c. Silver means sp only when written as sp or silver pieces.
  - topic: Titles
    text: XP alone gives the level. Expeditions are counted from the session log, and only shown.
    houseRule: The expeditions are required too.
    settings: [expeditions-required]
  - topic: Carousing
    text: Treasure earns its XP when it is brought home.
    houseRule: It earns its XP when it is spent on carousing. Any coin in the purse counts, with no limit a night.
    settings: [carousing]
  - topic: Expeditions
    text: An expedition of several sessions is divided evenly among all who took part in any of them.
    houseRule: Each session's finds go to those who attended it.
    settings: [expeditions]
  - topic: Rolled characters
    text: The game's own way to make a character is not known. The starting coin and the kits are Hoardbook's.
  - topic: Drained levels
    text: A drained level takes with it all that it brought, and XP falls to the start of the level below unless the GM gives another figure. A level that is won back is taken afresh, and its hit dice are rolled again.
