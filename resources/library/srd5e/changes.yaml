# Every way in which this library is not as its source has it. ../README.md explains the keys.
# The source is Open5e's copy of the SRD. "The SRD" below is the document's own text.

gear:
  - why: Coins are not gear, and acid is listed twice.
    drop: [Copper Piece, Silver Piece, Electrum Piece, Gold Piece, Platinum Piece, Acid]
  - why: These are misspelt, or are not the SRD's names, or would be taken for something else.
    rename:
      Alchemist's Fire (Flask): Alchemist's Fire (flask)
      Antitoxin (Vial): Antitoxin (vial)
      Arrow (bow): Arrow
      Ball Bearings (bag of 1000): Ball Bearings
      Blowgun Needles: Blowgun Needle
      Caltrops (bag of 20): Caltrops
      Essense of Either: Essence of Ether
      Lamp Oil (flask): Oil (flask)
      Sledge Hammer: Sledgehammer
      Sling Bullets: Sling Bullet
      Crystal: Arcane Focus (crystal)
      Orb: Arcane Focus (orb)
      Rod: Arcane Focus (rod)
      Staff: Arcane Focus (staff)
      Wand: Arcane Focus (wand)
      Amulet: Holy Symbol (amulet)
      Emblem: Holy Symbol (emblem)
      Reliquary: Holy Symbol (reliquary)
      Copper: Pound of Copper
      Gold: Pound of Gold
      Iron: Pound of Iron
      Platinum: Pound of Platinum
      Silver: Pound of Silver
  - why: The source prices one of each, and the SRD a bundle.
    set:
      Arrow: { bundle: 20, price: 1 gp, load: 1 }
      Blowgun Needle: { bundle: 50, price: 1 gp, load: 1 }
      Crossbow Bolt: { bundle: 20, price: 1 gp, load: 1.5 }
      Iron Spike: { bundle: 10, price: 1 gp, load: 5 }
      Sling Bullet: { bundle: 20, price: 4 cp, load: 1.5 }
  - why: The source lacks these figures of the SRD's, or has others.
    set:
      Arcane Focus (rod): { load: 2 }
      Blanket: { load: 3 }
      Greatsword: { load: 6 }
      Shield: { kind: shield, ac: 2 }
      Shortsword: { tags: [martial, piercing] }
  - why: The source lacks the SRD's weapon properties.
    set:
      Battleaxe: { twoHanded: 1d10 }
      Blowgun: { melee: false }
      Dagger: { finesse: true }
      Dart: { melee: false, finesse: true }
      Hand Crossbow: { melee: false }
      Heavy Crossbow: { melee: false }
      Light Crossbow: { melee: false }
      Longbow: { melee: false }
      Longsword: { twoHanded: 1d10 }
      Net: { melee: false }
      Quarterstaff: { twoHanded: 1d8 }
      Rapier: { finesse: true }
      Scimitar: { finesse: true }
      Shortbow: { melee: false }
      Shortsword: { finesse: true }
      Sling: { melee: false }
      Spear: { twoHanded: 1d8 }
      Trident: { twoHanded: 1d8 }
      Warhammer: { twoHanded: 1d10 }
      Whip: { finesse: true }
    tag:
      Battleaxe: [versatile]
      Blowgun: [ranged, loading]
      Club: [light]
      Dagger: [finesse, light, thrown]
      Dart: [ranged, finesse, thrown]
      Glaive: [heavy, reach, two-handed]
      Greataxe: [heavy, two-handed]
      Greatclub: [two-handed]
      Greatsword: [heavy, two-handed]
      Halberd: [heavy, reach, two-handed]
      Hand Crossbow: [ranged, light, loading]
      Handaxe: [light, thrown]
      Heavy Crossbow: [ranged, heavy, loading, two-handed]
      Javelin: [thrown]
      Lance: [reach, special]
      Light Crossbow: [ranged, loading, two-handed]
      Light Hammer: [light, thrown]
      Longbow: [ranged, heavy, two-handed]
      Longsword: [versatile]
      Maul: [heavy, two-handed]
      Net: [ranged, special, thrown]
      Pike: [heavy, reach, two-handed]
      Quarterstaff: [versatile]
      Rapier: [finesse]
      Scimitar: [finesse, light]
      Shortbow: [ranged, two-handed]
      Shortsword: [finesse, light]
      Sickle: [light]
      Sling: [ranged]
      Spear: [thrown, versatile]
      Trident: [thrown, versatile]
      Warhammer: [versatile]
      Whip: [finesse, reach]
  - why: The source lacks the SRD's packs. Each weighs what its listed contents do.
    add:
      - { name: Burglar's Pack, price: 16 gp, load: 47.5, tags: [pack] }
      - { name: Diplomat's Pack, price: 39 gp, load: 36, tags: [pack] }
      - { name: Dungeoneer's Pack, price: 12 gp, load: 61.5, tags: [pack] }
      - { name: Entertainer's Pack, price: 40 gp, load: 38, tags: [pack] }
      - { name: Explorer's Pack, price: 10 gp, load: 59, tags: [pack] }
      - { name: Priest's Pack, price: 19 gp, load: 18, tags: [pack] }
      - { name: Scholar's Pack, price: 40 gp, load: 10, tags: [pack] }
  - why: The source lacks the SRD's mounts and tack, and the speeds of its vessels.
    add:
      - {
          name: Camel,
          price: 50 gp,
          load: 0,
          tags: [mount],
          facts: { Speed: 50 ft, Carries: 480 lb },
        }
      - {
          name: Mule,
          price: 8 gp,
          load: 0,
          tags: [mount],
          facts: { Speed: 40 ft, Carries: 420 lb },
        }
      - {
          name: Elephant,
          price: 200 gp,
          load: 0,
          tags: [mount],
          facts: { Speed: 40 ft, Carries: 1320 lb },
        }
      - {
          name: Draft Horse,
          price: 50 gp,
          load: 0,
          tags: [mount],
          facts: { Speed: 40 ft, Carries: 540 lb },
        }
      - {
          name: Riding Horse,
          price: 75 gp,
          load: 0,
          tags: [mount],
          facts: { Speed: 60 ft, Carries: 480 lb },
        }
      - {
          name: Mastiff,
          price: 25 gp,
          load: 0,
          tags: [mount],
          facts: { Speed: 40 ft, Carries: 195 lb },
        }
      - {
          name: Pony,
          price: 30 gp,
          load: 0,
          tags: [mount],
          facts: { Speed: 40 ft, Carries: 225 lb },
        }
      - {
          name: Warhorse,
          price: 400 gp,
          load: 0,
          tags: [mount],
          facts: { Speed: 60 ft, Carries: 540 lb },
        }
      - { name: Bit and Bridle, price: 2 gp, load: 0, tags: [tack], facts: { Weight: 1 lb } }
      - { name: Feed (1 day), price: 5 cp, load: 0, tags: [tack], facts: { Weight: 10 lb } }
      - { name: Exotic Saddle, price: 60 gp, load: 0, tags: [tack], facts: { Weight: 40 lb } }
      - { name: Military Saddle, price: 20 gp, load: 0, tags: [tack], facts: { Weight: 30 lb } }
      - { name: Pack Saddle, price: 5 gp, load: 0, tags: [tack], facts: { Weight: 15 lb } }
      - { name: Riding Saddle, price: 10 gp, load: 0, tags: [tack], facts: { Weight: 25 lb } }
      - { name: Saddlebags, price: 4 gp, load: 0, tags: [tack], facts: { Weight: 8 lb } }
    set:
      Galley: { facts: { Speed: 4 mph } }
      Keelboat: { facts: { Speed: 1 mph } }
      Longship: { facts: { Speed: 3 mph } }
      Rowboat: { facts: { Speed: 1½ mph } }
      Sailing Ship: { facts: { Speed: 2 mph } }
      Warship: { facts: { Speed: 2½ mph } }
  - why: The SRD's list of gear has it.
    add:
      - { name: Potion of Healing, price: 50 gp, load: 0.5, facts: { Heals: 2d4+2 } }
  - why: What people type, and what the starting kits say.
    alias:
      Arcane Focus (crystal): [Arcane Focus]
      Battleaxe: [Battle Axe]
      Chain Mail: [Chainmail]
      Crossbow Bolt: [Bolt, Quarrel]
      Greataxe: [Great Axe]
      Greatsword: [Great Sword, Two-Handed Sword]
      Half Plate: [Half Plate Armor]
      Handaxe: [Hand Axe, Axe]
      Hempen Rope (50 feet): [Rope, 50 ft Rope, 50′ Rope]
      Hide Armor: [Hide Armour]
      Holy Symbol (amulet): [Holy Symbol]
      Hooded Lantern: [Lantern]
      Iron Spike: [Spike]
      Leather Armor: [Leather, Leather Armour]
      Light Crossbow: [Crossbow]
      Longbow: [Long Bow]
      Longsword: [Long Sword, Sword]
      Lute: [Musical Instrument]
      Map or Scroll Case: [Map Case, Scroll Case]
      Morningstar: [Morning Star]
      Mule: [Donkey]
      Oil (flask): [Flask of Oil, Lamp Oil]
      Padded Armor: [Padded, Padded Armour]
      Plate Armor: [Plate, Plate Mail, Plate Armour, Full Plate]
      Pole (10-foot): [Ten-Foot Pole, 10 ft Pole, 10′ Pole]
      Quarterstaff: [Staff, Stave]
      Riding Horse: [Horse]
      Riding Saddle: [Saddle]
      Shield: [Wooden Shield]
      Shortbow: [Short Bow, Bow]
      Shortsword: [Short Sword]
      Spellbook: [Spell Book]
      Splint Armor: [Splint, Splint Mail, Splint Armour]
      Sprig of Mistletoe: [Druidic Focus]
      Steel Mirror: [Mirror]
      Studded Leather Armor: [Studded Leather, Studded Leather Armour]
      Thieves' Tools: [Thief's Tools, Lockpick]
      Tinderbox: [Tinder Box]
      Warhammer: [War Hammer]
      Warhorse: [War Horse]
      Waterskin: [Water Skin]

spells:
  - why: The source lacks the SRD's paladin list, and one of its druid spells.
    list:
      druid: [Plane Shift]
      paladin:
        [
          Aid,
          Banishment,
          Bless,
          Branding Smite,
          Command,
          Create Food and Water,
          Cure Wounds,
          Daylight,
          Death Ward,
          Detect Evil and Good,
          Detect Magic,
          Detect Poison and Disease,
          Dispel Evil and Good,
          Dispel Magic,
          Divine Favor,
          Find Steed,
          Geas,
          Heroism,
          Lesser Restoration,
          Locate Creature,
          Locate Object,
          Magic Circle,
          Magic Weapon,
          Protection from Evil and Good,
          Protection from Poison,
          Purify Food and Drink,
          Raise Dead,
          Remove Curse,
          Revivify,
          Shield of Faith,
          Zone of Truth,
        ]
  - why: The source puts on a class's list what only a domain, circle or patron grants.
    unlist:
      cleric:
        [
          Arcane Eye,
          Barkskin,
          Blink,
          Burning Hands,
          Call Lightning,
          Charm Person,
          Confusion,
          Dimension Door,
          Disguise Self,
          Divine Favor,
          Dominate Beast,
          Dominate Person,
          Faerie Fire,
          Flaming Sphere,
          Fog Cloud,
          Gust of Wind,
          Hold Monster,
          Ice Storm,
          Identify,
          Magic Weapon,
          Mirror Image,
          Modify Memory,
          Nondetection,
          Pass without Trace,
          Plant Growth,
          Polymorph,
          Scorching Ray,
          Shatter,
          Sleet Storm,
          Speak with Animals,
          Spike Growth,
          Stoneskin,
          Suggestion,
          Thunderwave,
          Tree Stride,
          Wall of Fire,
          Wind Wall,
        ]
      druid:
        [
          Acid Arrow,
          Blur,
          Cloudkill,
          Cone of Cold,
          Create Food and Water,
          Darkness,
          Divination,
          Dream,
          Gaseous Form,
          Greater Invisibility,
          Haste,
          Invisibility,
          Lightning Bolt,
          Mirror Image,
          Misty Step,
          Passwall,
          Silence,
          Slow,
          Spider Climb,
          Stinking Cloud,
          Web,
        ]
      warlock:
        [
          Black Tentacles,
          Blindness/Deafness,
          Blink,
          Burning Hands,
          Calm Emotions,
          Clairvoyance,
          Command,
          Detect Thoughts,
          Dominate Beast,
          Dominate Person,
          Faerie Fire,
          Fire Shield,
          Flame Strike,
          Greater Invisibility,
          Hallow,
          Hideous Laughter,
          Plant Growth,
          Scorching Ray,
          Seeming,
          Sending,
          Sleep,
          Stinking Cloud,
          Telekinesis,
          Wall of Fire,
        ]
  - why: The first dice in its text are not what the caster rolls, or are only some of it.
    set:
      Alter Self: { dice: '' }
      Animate Objects: { dice: '' }
      Contact Other Plane: { dice: '' }
      Control Weather: { dice: '' }
      Dimension Door: { dice: '' }
      Enhance Ability: { dice: '' }
      Meld into Stone: { dice: '' }
      Teleport: { dice: '' }
      Wish: { dice: '' }
      Cure Wounds: { dice: 1d8 + modifier }
      Healing Word: { dice: 1d4 + modifier }
      Mass Cure Wounds: { dice: 3d8 + modifier }
      Mass Healing Word: { dice: 1d4 + modifier }
      Prayer of Healing: { dice: 2d8 + modifier }
      Spiritual Weapon: { dice: 1d8 + modifier }
      Flame Strike: { dice: 4d6+4d6, facts: { Damage: 'fire, radiant' } }
      Ice Storm: { dice: 2d8+4d6, facts: { Damage: 'bludgeoning, cold' } }
      Meteor Swarm: { dice: 20d6+20d6, facts: { Damage: 'fire, bludgeoning' } }
      Magic Missile: { dice: 1d4+1 each }
      Scorching Ray: { dice: 2d6 each }
      Bane: { dice: 1d4 }
      Bless: { dice: 1d4 }

monsters:
  - why: These are stubs, with no Hit Dice or speed. The SRD's are Mule, Drow and Deep Gnome.
    drop: [Donkey, 'Elf, Drow', 'Gnome, Deep (Svirfneblin)']
  - why: The second copy gives these less XP than their challenge rating does. The rating stands.
    differs:
      Brass Dragon Wyrmling: [xp]
      Dretch: [xp]
      Riding Horse: [xp]
  - why: The source has CR 11. The second copy has CR 8, which fits its figures.
    set:
      Chain Devil: { rating: CR 8 }
  - why: The source's mean and dice disagree. These fit the creature's Constitution.
    set:
      Cult Fanatic: { hp: 33 (6d8+6) }
      Reef Shark: { hp: 22 (4d8+4) }
  - why: The source's table of attacks has its dice when enlarged, shrunk or enchanted.
    differs:
      Dryad: [Club]
      Duergar: [Javelin, War Pick]
      Oni: [Glaive]
      Druid: [Quarterstaff]
  - why: Its number of attacks is rolled.
    set:
      Violet Fungus: { facts: { Multiattack: 1d4 } }
  - why: A creature with no effective attack is worth no XP.
    set:
      Frog: { rating: 0 XP, facts: { Challenge: '0' } }
      Sea Horse: { rating: 0 XP, facts: { Challenge: '0' } }
  - why: What people type.
    alias:
      Hell Hound: [Hellhound]
      Mule: [Donkey]
      Owlbear: [Owl Bear]
      Riding Horse: [Horse]
      Specter: [Spectre]
      Warhorse: [War Horse]

magic:
  - why: These figures are in the descriptions.
    set:
      Arrow of Slaying: { base: Arrow }
      Arrow-Catching Shield: { bonus: 0, facts: { AC against missiles: '+2' } }
      Bracers of Defense: { effects: { ac: 2, only: unarmoured-no-shield } }
      Cloak of Protection: { effects: { ac: 1, saves: 1 } }
      Ioun Stone (Protection): { effects: { ac: 1 } }
      Luck Blade (Greatsword): { effects: { saves: 1 } }
      Luck Blade (Longsword): { effects: { saves: 1 } }
      Luck Blade (Rapier): { effects: { saves: 1 } }
      Luck Blade (Shortsword): { effects: { saves: 1 } }
      Mithral Armor (Chain Mail): { effects: { anyArmour: true } }
      Mithral Armor (Plate): { effects: { anyArmour: true } }
      Mithral Armor (Splint): { effects: { anyArmour: true } }
      Ring of Protection: { effects: { ac: 1, saves: 1 } }
      Robe of Stars: { effects: { saves: 1 } }
      Robe of the Archmagi: { effects: { unarmoured: { base: 15, abilities: [dex] } } }
      Rod of Lordly Might: { base: Mace, bonus: 3 }
      Staff of Charming: { facts: { Charges: '10' } }
      Staff of Power: { effects: { ac: 2, saves: 2 } }
      Stone of Good Luck (Luckstone): { effects: { saves: 1 } }
      Potion of Healing: { facts: { Heals: 2d4+2 } }
      Potion of Greater Healing: { facts: { Heals: 4d4+4 } }
      Potion of Superior Healing: { facts: { Heals: 8d4+8 } }
      Potion of Supreme Healing: { facts: { Heals: 10d4+20 } }
      Amulet of Health: { effects: { atLeast: { con: 19 } } }
      Belt of Hill Giant Strength: { effects: { atLeast: { str: 21 } } }
      Belt of Stone Giant Strength: { effects: { atLeast: { str: 23 } } }
      Belt of Frost Giant Strength: { effects: { atLeast: { str: 23 } } }
      Belt of Fire Giant Strength: { effects: { atLeast: { str: 25 } } }
      Belt of Cloud Giant Strength: { effects: { atLeast: { str: 27 } } }
      Belt of Storm Giant Strength: { effects: { atLeast: { str: 29 } } }
      Gauntlets of Ogre Power: { effects: { atLeast: { str: 19 } } }
      Headband of Intellect: { effects: { atLeast: { int: 19 } } }
  - why: What people type.
    alias:
      Potion of Healing: [Healing Potion]
      Stone of Good Luck (Luckstone): [Luckstone]
