id: cosmic
name: Cosmic Odyssey
shortName: Cosmic Odyssey
summary: Milestones in place of XP. Twelve abilities that rise until they hit the wall, and points to spend on skills.
credit: >-
  Names and numbers from Cosmic Odyssey (cosmicodyssey.world), which states no licence. The starter
  classes, professions, categories, skills and currency are Hoardbook's own.

money:
  standard: cr
  coins:
    - { id: cr, name: credits, worth: 1 }

awards:
  retainer: { xpShare: 1, coinShare: 1/2 }

abilities:
  keptAs: scores
  min: 1
  max: 100
  average: 50
  # In d12 order.
  list:
    - { id: strength, name: Strength }
    - { id: constitution, name: Constitution }
    - { id: agility, name: Agility }
    - { id: quickness, name: Quickness }
    - { id: intuition, name: Intuition }
    - { id: memory, name: Memory }
    - { id: reasoning, name: Reasoning }
    - { id: self-discipline, name: Self Discipline }
    - { id: presence, name: Presence }
    - { id: empathy, name: Empathy }
    - { id: boldness, name: Boldness }
    - { id: creativity, name: Creativity }
  # The game's table of bonuses is not shipped. The wizard asks for each, and fills this in.
  modifiers: []

hitPoints: { name: Health, typed: true }

advancement:
  by: milestones
  endless: true
  pace:
    - { fromLevel: 1, fewest: 1, most: 2 }
    - { fromLevel: 3, fewest: 3, most: 4 }
    - { fromLevel: 5, fewest: 4, most: 6 }
    - { fromLevel: 10, fewest: 6 }
  paceNote: Level 20 should take 100 sessions or more. A short campaign can go faster.

levels:
  - {}

# The classes, professions, categories and skills are a starter set of Hoardbook's own.
classes:
  - id: vanguard
    name: Vanguard
    abilities: [strength, boldness]
    categories: [melee-weapons, ranged-weapons, athletics]
    bonuses:
      - { level: 3, name: Drilled, ranks: { melee-weapons: 1 } }
      - { level: 6, name: Point of the Spear, ranks: { athletics: 1 } }
    creation:
      favours: [strength, boldness]
      kits:
        - name: Vanguard
          gear: [Rifle, Knife, Body armor]
  - id: wayfarer
    name: Wayfarer
    abilities: [agility, intuition]
    categories: [ranged-weapons, subterfuge, piloting]
    bonuses:
      - { level: 3, name: Old Routes, ranks: { piloting: 1 } }
      - { level: 6, name: Gone by Morning, ranks: { subterfuge: 1 } }
    creation:
      favours: [agility, intuition]
      kits:
        - name: Wayfarer
          gear: [Pistol, Star chart, Rope]
  - id: adept
    name: Adept
    abilities: [self-discipline, empathy]
    categories: [mind-magic, star-magic, influence]
    bonuses:
      - { level: 3, name: Inner Quiet, ranks: { mind-magic: 1 } }
      - { level: 6, name: Starlit, ranks: { star-magic: 1 } }
    creation:
      favours: [self-discipline, empathy]
      kits:
        - name: Adept
          gear: [Knife, Robes, Journal]
  - id: artificer
    name: Artificer
    abilities: [reasoning, memory]
    categories: [engineering-modules, signal-modules, lore]
    bonuses:
      - { level: 3, name: Spare Parts, ranks: { engineering-modules: 1 } }
      - { level: 6, name: Ghost in the Wires, ranks: { signal-modules: 1 } }
    creation:
      favours: [reasoning, memory]
      kits:
        - name: Artificer
          gear: [Pistol, Tools, Scanner]

creation:
  abilities: { dice: 3d20+20, arranged: true }
  hp: 3d6+10
  coins: 3d6x10
  gear: [Communicator, 3 Rations]
  names:
    [
      Axel Orin,
      Cass Verity,
      Dov Kestrel,
      Ione Marsh,
      Juno Tarn,
      Kai Solace,
      Lio Brandt,
      Mira Okoro,
      Nyx Calder,
      Oren Vash,
      Rhea Quill,
      Sable Yun,
      Teo Halloran,
      Vesna Ro,
      Wren Adeyemi,
      Zed Lumen,
    ]

steps:
  - { id: profession, kind: pick, title: Profession, when: { levels: [1] }, from: [profession] }
  - id: gains
    kind: stat-gains
    title: Stat gains
    when: { from: 2 }
    classSafeBelow: 90
    exception: once
    table:
      - { from: 1, count: 4, sides: 4 }
      - { from: 21, count: 3, sides: 4 }
      - { from: 31, count: 2, sides: 6 }
      - { from: 41, count: 1, sides: 12 }
      - { from: 51, count: 1, sides: 10 }
      - { from: 61, count: 1, sides: 8 }
      - { from: 71, count: 1, sides: 6 }
      - { from: 81, count: 1, sides: 4 }
      - { from: 86, count: 1, sides: 3 }
      - { from: 91, count: 1, sides: 2 }
      - { from: 96, count: 1, sides: 2, adds: 1 }
  - id: points
    kind: development-points
    title: Development points
    when: { from: 2 }
    base: 10
    abilities: [memory]
    atLeast: 20
  - { id: health, kind: hit-points, title: Health, when: { from: 2 }, die: 4 }
  - { id: bonuses, kind: class-bonuses, title: Class bonuses, when: { from: 2 } }
  - id: new-categories
    kind: buy-ranks
    title: First ranks in categories
    when: { from: 2 }
    in: categories
    firstOnly: true
  - { id: learn, kind: learn-category, title: Outside training, when: { from: 2 } }
  - id: new-skills
    kind: buy-ranks
    title: First ranks in skills
    when: { from: 2 }
    in: skills
    firstOnly: true
  - id: spend
    kind: buy-ranks
    title: Spend the rest
    when: { from: 2 }
    in: both
    spendAll: true
  - { id: goals, kind: goals, title: Goals }

lists:
  - id: profession
    name: Profession
    options:
      - { id: trader, name: Trader, categories: [influence, piloting] }
      - { id: medic, name: Medic, categories: [medicine, lore] }
      - { id: mercenary, name: Mercenary, categories: [ranged-weapons, athletics] }
      - { id: salvager, name: Salvager, categories: [engineering-modules, athletics] }
      - { id: archivist, name: Archivist, categories: [lore, signal-modules] }

skills:
  categoryCost: 2
  skillCost: 1
  categories:
    - id: melee-weapons
      name: Melee Weapons
      group: Weapons
      skills:
        - { id: blades, name: Blades }
        - { id: polearms, name: Polearms }
        - { id: unarmed, name: Unarmed }
    - id: ranged-weapons
      name: Ranged Weapons
      group: Weapons
      skills:
        - { id: pistols, name: Pistols }
        - { id: rifles, name: Rifles }
        - { id: ship-guns, name: Ship Guns }
    - id: athletics
      name: Athletics
      group: Skills
      skills:
        - { id: climbing, name: Climbing }
        - { id: swimming, name: Swimming }
        - { id: zero-gravity, name: Zero Gravity }
    - id: influence
      name: Influence
      group: Skills
      skills:
        - { id: bargaining, name: Bargaining }
        - { id: command, name: Command }
        - { id: deceit, name: Deceit }
    - id: subterfuge
      name: Subterfuge
      group: Skills
      skills:
        - { id: locks, name: Locks }
        - { id: stealth, name: Stealth }
        - { id: disguise, name: Disguise }
    - id: lore
      name: Lore
      group: Skills
      skills:
        - { id: history, name: History }
        - { id: languages, name: Languages }
        - { id: xenology, name: Xenology }
    - id: medicine
      name: Medicine
      group: Skills
      skills:
        - { id: first-aid, name: First Aid }
        - { id: surgery, name: Surgery }
    - id: piloting
      name: Piloting
      group: Skills
      skills:
        - { id: astrogation, name: Astrogation }
        - { id: ground-craft, name: Ground Craft }
        - { id: starships, name: Starships }
    - id: mind-magic
      name: Mind Magic
      group: Magic
      skills:
        - { id: foresight, name: Foresight }
        - { id: telepathy, name: Telepathy }
    - id: star-magic
      name: Star Magic
      group: Magic
      skills:
        - { id: gravity, name: Gravity }
        - { id: radiance, name: Radiance }
        - { id: wards, name: Wards }
    - id: engineering-modules
      name: Engineering Modules
      group: Tech modules
      skills:
        - { id: drones, name: Drones }
        - { id: repair, name: Repair }
        - { id: shields, name: Shields }
    - id: signal-modules
      name: Signal Modules
      group: Tech modules
      skills:
        - { id: hacking, name: Hacking }
        - { id: sensors, name: Sensors }

rulings:
  - topic: Classes and skills
    text: The game's own lists are not shipped. The starter set and the currency are Hoardbook's, to keep or replace.
  - topic: Top level
    text: There is none.
  - topic: Order of abilities
    text: Only the first, second and fifth places on the d12 are certain.
    houseRule: Any other order.
    settings: [ability-order]
  - topic: A score of 85
    text: The game lists 85 in two rows. It rolls 1d4.
  - topic: The Stat Wall
    text: The roll that hits the wall adds nothing.
    houseRule: It adds its total.
    settings: [wall-roll]
  - topic: A score of 100
    text: It has no roll, and counts as walled.
  - topic: The exception
    text: It comes as soon as all twelve are walled, once for each character, and all ones adds nothing.
    houseRule: It comes at every level.
    settings: [exception]
  - topic: Development points
    text: Bonuses are read after the stat gains, and Memory counts again if it is a class ability.
  - topic: Bonuses
    text: The table of bonuses is not shipped. The wizard asks for each score's bonus once, and remembers it.
  - topic: Outside training
    text: Access to a category outside the class and profession is free. Its ranks cost as usual.
  - topic: Pace
    text: The advice for "at first" is taken to mean levels 1 and 2.
    houseRule: A faster pace, for a short campaign.
    settings: [pace]
  - topic: Rolled characters
    text: The game's own way to make a character is not shipped. The dice for abilities, Health and credits, and the kits, are Hoardbook's. Starting ranks are typed in.
  - topic: Drained levels
    text: A drained level takes with it all that it brought. It is won back by another milestone, and its dice are rolled again.
