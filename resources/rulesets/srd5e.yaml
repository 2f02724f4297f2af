id: srd5e
name: Fifth edition SRD
shortName: 5e SRD
summary: XP by challenge rating, or milestones. Twelve classes, twenty levels and multiclassing.
credit: Figures from the System Reference Document 5.1 by Wizards of the Coast LLC, CC BY 4.0.

money:
  standard: gp
  coins:
    - { id: pp, name: platinum, worth: 10, makesChange: false }
    - { id: gp, name: gold, worth: 1 }
    - { id: ep, name: electrum, worth: 1/2, makesChange: false }
    - { id: sp, name: silver, worth: 1/10 }
    - { id: cp, name: copper, worth: 1/100 }

awards:
  xpPerCoin: 0
  retainer: { xpShare: 1, coinShare: 1/2 }
  foes:
    by: challenge
    xp:
      '0': 10
      '1/8': 25
      '1/4': 50
      '1/2': 100
      '1': 200
      '2': 450
      '3': 700
      '4': 1100
      '5': 1800
      '6': 2300
      '7': 2900
      '8': 3900
      '9': 5000
      '10': 5900
      '11': 7200
      '12': 8400
      '13': 10000
      '14': 11500
      '15': 13000
      '16': 15000
      '17': 18000
      '18': 20000
      '19': 22000
      '20': 25000
      '21': 33000
      '22': 41000
      '23': 50000
      '24': 62000
      '25': 75000
      '26': 90000
      '27': 105000
      '28': 120000
      '29': 135000
      '30': 155000

abilities:
  keptAs: scores
  min: 1
  max: 20
  average: 10
  list:
    - { id: str, name: STR }
    - { id: dex, name: DEX }
    - { id: con, name: CON }
    - { id: int, name: INT }
    - { id: wis, name: WIS }
    - { id: cha, name: CHA }
  modifiers:
    - { from: 1, to: 1, modifier: -5 }
    - { from: 2, to: 3, modifier: -4 }
    - { from: 4, to: 5, modifier: -3 }
    - { from: 6, to: 7, modifier: -2 }
    - { from: 8, to: 9, modifier: -1 }
    - { from: 10, to: 11, modifier: 0 }
    - { from: 12, to: 13, modifier: 1 }
    - { from: 14, to: 15, modifier: 2 }
    - { from: 16, to: 17, modifier: 3 }
    - { from: 18, to: 19, modifier: 4 }
    - { from: 20, to: 21, modifier: 5 }
    - { from: 22, to: 23, modifier: 6 }
    - { from: 24, to: 25, modifier: 7 }
    - { from: 26, to: 27, modifier: 8 }
    - { from: 28, to: 29, modifier: 9 }

levels:
  - { xp: 0, proficiency: 2 }
  - { xp: 300, proficiency: 2 }
  - { xp: 900, proficiency: 2 }
  - { xp: 2700, proficiency: 2 }
  - { xp: 6500, proficiency: 3 }
  - { xp: 14000, proficiency: 3 }
  - { xp: 23000, proficiency: 3 }
  - { xp: 34000, proficiency: 3 }
  - { xp: 48000, proficiency: 4 }
  - { xp: 64000, proficiency: 4 }
  - { xp: 85000, proficiency: 4 }
  - { xp: 100000, proficiency: 4 }
  - { xp: 120000, proficiency: 5 }
  - { xp: 140000, proficiency: 5 }
  - { xp: 165000, proficiency: 5 }
  - { xp: 195000, proficiency: 5 }
  - { xp: 225000, proficiency: 6 }
  - { xp: 265000, proficiency: 6 }
  - { xp: 305000, proficiency: 6 }
  - { xp: 355000, proficiency: 6 }

classes:
  - { id: barbarian, name: Barbarian, hitDie: 12, fixedHp: 7, primary: [[str]] }
  - { id: bard, name: Bard, hitDie: 8, fixedHp: 5, primary: [[cha]] }
  - { id: cleric, name: Cleric, hitDie: 8, fixedHp: 5, primary: [[wis]] }
  - { id: druid, name: Druid, hitDie: 8, fixedHp: 5, primary: [[wis]] }
  - { id: fighter, name: Fighter, hitDie: 10, fixedHp: 6, primary: [[str], [dex]] }
  - { id: monk, name: Monk, hitDie: 8, fixedHp: 5, primary: [[dex, wis]] }
  - { id: paladin, name: Paladin, hitDie: 10, fixedHp: 6, primary: [[str, cha]] }
  - { id: ranger, name: Ranger, hitDie: 10, fixedHp: 6, primary: [[dex, wis]] }
  - { id: rogue, name: Rogue, hitDie: 8, fixedHp: 5, primary: [[dex]] }
  - { id: sorcerer, name: Sorcerer, hitDie: 6, fixedHp: 4, primary: [[cha]] }
  - { id: warlock, name: Warlock, hitDie: 8, fixedHp: 5, primary: [[cha]] }
  - { id: wizard, name: Wizard, hitDie: 6, fixedHp: 4, primary: [[int]] }

multiclass:
  minimum: 13

steps:
  - &improvement
    id: improvement
    kind: raise-ability
    title: Ability score improvement
    when: { classLevels: [4, 8, 12, 16, 19] }
    times: 2
    or: { name: Take a feat, from: [feats] }
  - <<: *improvement
    id: fighter-improvement
    when: { classes: [fighter], classLevels: [6, 14] }
  - <<: *improvement
    id: rogue-improvement
    when: { classes: [rogue], classLevels: [10] }
  - id: hp
    kind: hit-points
    title: Hit points
    ability: con
    retroactive: true
  - id: features
    kind: write
    title: Class features
    prompt: Class features to note on the sheet

# The SRD has one feat. Add your table's from the wizard or the Rules screen.
lists:
  - id: feats
    name: Feats
    options:
      - { id: grappler, name: Grappler }

rulings:
  - topic: Levelling
    text: Levels come from the XP for foes, divided evenly. Treasure gives none.
    houseRule: Milestones in place of XP.
    settings: [levels-by]
  - topic: Retainers
    text: A retainer who took part counts as one more in the division, and takes half a share of the coin.
    houseRule: Any other share.
    settings: [retainer-xp, retainer-coin]
  - topic: Multiclassing
    text: The 13 in primary abilities is asked on entering a new class, not on going back to one.
  - topic: Expeditions
    text: An expedition of several sessions is divided evenly among all who took part in any of them.
    houseRule: Each session's finds go to those who attended it.
    settings: [expeditions]
  - topic: Drained levels
    text: A drained level takes with it all that it brought, and XP falls to the start of the level below unless the GM gives another figure. A level that is won back is taken afresh, and its hit dice are rolled again.
