# Every way in which this library is not as its source has it. ../README.md explains the keys.

gear:
  - why: A name is of one thing, with no comma that would upset a typed list.
    rename:
      Catapult Shot, Pitch: Pitch Catapult Shot
      Mirror (hand-sized, steel): Steel Mirror
      Oil (flask), Burning: Oil (flask)
      Pole (10′ long, wooden): Pole (10′)
      Ram, Large Galley: Large Galley Ram
      Ram, Small Galley: Small Galley Ram
      Rations (iron, 7 days): Iron Ration
      Rations (standard, 7 days): Standard Ration
      Sling Stones: Sling Stone
      Stakes (3) and Mallet: Stakes and Mallet
      Tinder Box (flint & steel): Tinder Box
      Wolfsbane (1 bunch): Wolfsbane
    set:
      Iron Ration: { bundle: 7, facts: { Lasts: 1 day each } }
      Standard Ration: { bundle: 7, facts: { Lasts: 1 day each } }
  - why: It is in the list of weapons too.
    drop: [Oil (1 flask)]
  - why: These figures are in the descriptions.
    set:
      Backpack: { facts: { Holds: 400 coins } }
      Large Sack: { facts: { Holds: 600 coins } }
      Small Sack: { facts: { Holds: 200 coins } }
      Saddlebags: { facts: { Holds: 300 coins } }
      Barding: { facts: { AC: '5 [14]', Weight: 600 coins } }
      Lantern: { facts: { Light: 30′ } }
      Oil (flask): { facts: { Burns: 4 hours } }
      Torch: { facts: { Light: 30′, Burns: 1 hour } }
  - why: The classes' limits go by these. Dwarves and halflings may use nothing large.
    tag:
      Long Bow: [large]
      Two-Handed Sword: [large]
      Silver Dagger: [dagger]
      Leather: [light]
      Chainmail: [heavy]
      Plate Mail: [heavy]
  - why: What people type.
    alias:
      Battle Axe: [Battleaxe]
      Chainmail: [Chain Mail, Chain, Chain Armor, Chain Armour, Mail]
      Crossbow Bolt: [Bolt, Quarrel]
      Hand Axe: [Handaxe, Axe]
      Holy Water (vial): [Vial of Holy Water]
      Iron Spike: [Spike]
      Leather: [Leather Armor, Leather Armour]
      Long Bow: [Longbow]
      Oil (flask): [Flask of Oil, Burning Oil, Lamp Oil]
      Plate Mail: [Plate, Platemail, Plate Armor, Plate Armour]
      Pole (10′): [10-Foot Pole, Ten-Foot Pole, 10 ft Pole]
      Pole Arm: [Polearm]
      Riding Horse: [Horse]
      Rope (50′): [50 ft Rope]
      Saddle and Bridle: [Saddle]
      Short Bow: [Shortbow, Bow]
      Short Sword: [Shortsword]
      Silver Tipped Arrow: [Silver Arrow]
      Sling Stone: [Stone]
      Small Hammer: [Hammer]
      Small Sack: [Sack]
      Staff: [Stave, Quarterstaff]
      Standard Ration: [Ration]
      Steel Mirror: [Mirror]
      Sword: [Long Sword, Longsword, Normal Sword]
      Thieves' Tools: [Thief's Tools, Lockpick]
      Tinder Box: [Tinderbox, Flint and Steel]
      Two-Handed Sword: [Greatsword, Great Sword]
      War Hammer: [Warhammer]
      War Horse: [Warhorse]
      Waterskin: [Water Skin]

spells:
  - why: The first dice in its text are not what the caster rolls.
    set:
      Conjure Elemental: { dice: '' }
      Control Weather: { dice: '' }
      Invisible Stalker: { dice: '' }
      Phantasmal Force: { dice: '' }
      Reincarnation: { dice: '' }
      Snake Charm: { dice: '' }
      Teleport: { dice: '' }
      Web: { dice: '' }
  - why: What people type.
    alias:
      Fire Ball: [Fireball]
      Pass-Wall: [Passwall]
      Silence 15′ Radius: [Silence]

monsters:
  - why: It attacks as a normal human, who is a point worse than any other of under 1 Hit Die.
    differs:
      Bat: [thac0]
      Normal Human: [thac0]
  - why: What people type, and what the encounter tables say.
    alias:
      Black Widow: [Black Widow Spider]
      Driver Ant: [Giant Ant]
      Grey Ooze: [Gray Ooze]
      Hellhound (3* HD): [Hell Hound]
      Killer Bee: [Giant Bee]
      Lizard Man: [Lizardman]
      Neanderthal (Caveman): [Caveman]
      Owl Bear: [Owlbear]
      Riding Horse: [Horse]
      Spectre: [Specter]
      Spitting Cobra: [Cobra]
      Tyrannosaurus Rex: [Tyrannosaurus]
      War Horse: [Warhorse]
      Yellow Mould: [Yellow Mold]

magic:
  - why: The source has one page for these, and the library an entry for each kind.
    differs:
      Elemental Summoning Device: [name]
      Potion of Control: [name]
  - why: A comma would part it in a typed list.
    rename:
      Dagger +2 (+3 vs Orcs, Goblins, and Kobolds): Dagger +2 (+3 vs Orcs and Goblins and Kobolds)
  - why: These figures are in the descriptions.
    set:
      Gauntlets of Ogre Power: { effects: { capacity: 1000, atLeast: { str: 18 } } }
      Ring of Protection +1: { effects: { ac: 1, saves: 1 } }
      Ring of Protection +1 (5′ radius): { effects: { ac: 1, saves: 1 } }
      Ring of Weakness: { effects: { atMost: { str: 3 } } }
      Rod of Cancellation: { facts: { Charges: '1' } }
      Staff of Power: { base: Staff }
      Staff of Snakes: { base: Staff, bonus: 1 }
      Staff of Striking: { base: Staff }
      Staff of Wizardry: { base: Staff, bonus: 1 }
  - why: What people type.
    alias:
      Ring of Protection +1: [Ring of Protection]
      Potion of Healing: [Healing Potion]
      Wand of Fire Balls: [Wand of Fireballs]
      Wand of Paralysation: [Wand of Paralyzation]
