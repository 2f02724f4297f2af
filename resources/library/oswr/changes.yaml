# Every way in which this library is not as its source has it. ../README.md explains the keys.

gear:
  - why: A name is of one thing, with no comma or figure that would upset a typed list.
    rename:
      50 ft Rope: Rope (50 ft)
      10-Foot Pole: Pole (10 ft)
      Parchment (10 sheets): Parchment
      Prayer Book / Scriptures: Prayer Book
    set:
      Parchment: { bundle: 10 }
      Supply: { bundle: 6, facts: { Uses: 1 each } }
  - why: The page on the economy prices it again, under another name.
    drop: [Consecrated Water (flask)]
  - why: The page on the economy has a spellbook at 200 gp. The price list's 50 gp is used.
    set:
      Spellbook: { price: 50 gp }
  - why: Only what does not fit in a palm takes a slot, and the source does not say what fits.
    set:
      Chalk & Charcoal: { load: 0 }
      Dice (set): { load: 0 }
      Holy Symbol: { load: 0 }
      Holy Symbol (gold): { load: 0 }
      Holy Symbol (silver): { load: 0 }
      Holy Symbol (wooden): { load: 0 }
      Perfume: { load: 0 }
      Playing Cards: { load: 0 }
      Signal Whistle: { load: 0 }
  - why: These figures are in the notes of the price list.
    set:
      Candle: { facts: { Light: Close, Burns: 1 hour } }
      Torch: { facts: { Light: Near, Burns: 1 hour } }
      Lantern: { facts: { Light: Near } }
      Holy Water (flask): { facts: { Splash: 1d8 } }
  - why: The source has one shield, and a druid's must be wooden.
    tag:
      Shield: [wooden]
  - why: The starting kits have these, and the price list does not.
    add:
      - { name: Arrow, bundle: 20, load: 1, tags: [ammunition] }
      - { name: Crossbow Bolt, aliases: [Bolt, Quarrel], bundle: 30, load: 1, tags: [ammunition] }
      - { name: Sling Stone, aliases: [Stone], bundle: 20, load: 1, tags: [ammunition] }
      - { name: Scroll Case, load: 1, tags: [writing & social] }
      - { name: Component Pouch, load: 1, tags: [magic & divine] }
  - why: These are priced only in the summary of the economy.
    add:
      - { name: Riding Horse, aliases: [Horse], price: 75 gp, load: 0, tags: [mount] }
      - { name: Warhorse, aliases: [War Horse], price: 400 gp, load: 0, tags: [mount] }
  - why: What people type, and what the starting kits say.
    alias:
      Book (blank): [Blank Book]
      Chain: [Chain Mail, Chainmail, Chain Armor, Chain Armour, Mail]
      Chalk & Charcoal: [Chalk, Charcoal, Chalk and Charcoal]
      Flask of Oil: [Oil, Oil Flask, Lamp Oil]
      Greataxe: [Great Axe]
      Greatsword: [Great Sword, Two-Handed Sword]
      Hand Axe: [Handaxe, Axe]
      Holy Water (flask): [Consecrated Water, Flask of Holy Water]
      Ink & Quill: [Ink, Quill, Ink and Quill]
      Iron Spike: [Spike]
      Leather: [Leather Armor, Leather Armour]
      Light Crossbow: [Crossbow]
      Longbow: [Long Bow]
      Longsword: [Long Sword, Sword]
      Plate: [Plate Mail, Platemail, Plate Armor, Plate Armour]
      Pole (10 ft): [10-Foot Pole, Ten-Foot Pole, 10′ Pole]
      Poleaxe: [Pole Axe]
      Prayer Book: [Scriptures]
      Rope (50 ft): [50′ Rope]
      Shield: [Wooden Shield]
      Shortbow: [Short Bow, Bow]
      Shortsword: [Short Sword]
      Silver Mirror: [Mirror]
      Spellbook: [Spell Book]
      Staff: [Stave, Quarterstaff, Arcane Staff]
      Supply: [Ration]
      Thieves' Tools: [Thief's Tools, Lockpick]
      Tinderbox: [Tinder Box]
      Warhammer: [War Hammer]
      Waterskin: [Water Skin]

spells:
  - why: The first dice in its text are not what the caster rolls.
    set:
      Invisible Stalker: { dice: '' }
      Phantasmal Force: { dice: '' }
      Contact Other Plane: { dice: '' }
      Magic Missile: { dice: 1d4+1 each }
  - why: What people type, and what the index says.
    alias:
      Create Food & Water: [Create Food and Water]
      Fireball: [Fire Ball]
      Protection from Evil 10 ft Radius: [Protection from Evil (10 ft)]
      Purify Food & Drink: [Purify Food and Drink]
      Darkness 15 ft Radius: [Darkness]
      Silence 15 ft Radius: [Silence]

monsters:
  - why: Its line of attacks says only "damage by HD". The dice are from the line below.
    differs:
      Treant (7 HD): [attacks]
  - why: Turning the source's "Fungi, Shrieker" about does not give a name.
    rename:
      Shrieker Fungi: Shrieker
      Violet Fungi: Violet Fungus
      Giant Viper Snake: Giant Viper
    alias:
      Giant Viper: [Giant Viper Snake]
      Shrieker: [Shrieker Fungus]
  - why: The source describes these abilities without naming them.
    set:
      Black Pudding: { traits: [Blindsight, Dissolves Metal] }
      Ironbane: { traits: [Darkvision, Rusts Metal] }
      Nixie: { traits: [Charm Person (DC 8 CHA)] }
      Rust Monster: { traits: [Darkvision, Rusts Metal] }
      Shadow: { traits: [Incorporeal, Drains STR] }
  - why: What people type.
    alias:
      Commoner: [Human, Normal Human]
      Efreet: [Efreeti]
      Giant Constrictor Snake: [Giant Constrictor]
      Giant Fire Beetle: [Fire Beetle]
      Giant Bombardier Beetle: [Bombardier Beetle]
      Giant Oil Beetle: [Oil Beetle]
      Giant Tiger Beetle: [Tiger Beetle]
      Giant Worker Ant: [Giant Ant]
      Gray Ooze: [Grey Ooze]
      Hellhound (4 HD): [Hell Hound]
      Lizardman: [Lizard Man, Lizardfolk]
      Merfolk: [Merman]
      Owlbear: [Owl Bear]
      Riding Horse: [Horse]
      Sabre-Tooth Tiger: [Saber-Toothed Tiger, Sabre-Toothed Tiger]
      Spectre: [Specter]
      Tyrannosaurus Rex: [Tyrannosaurus]
      War Horse: [Warhorse]
      Wild Boar: [Boar]
      Yellow Mold: [Yellow Mould]
