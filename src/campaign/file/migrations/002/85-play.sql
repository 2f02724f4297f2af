ALTER TABLE character ADD COLUMN notes TEXT NOT NULL DEFAULT '';
-- The name of a picture, or empty.
ALTER TABLE character ADD COLUMN portrait TEXT NOT NULL DEFAULT '';

-- The library's name for what players take an item to be, and for what its true name is.
ALTER TABLE item ADD COLUMN counts_as TEXT NOT NULL DEFAULT '';
ALTER TABLE item ADD COLUMN true_counts_as TEXT NOT NULL DEFAULT '';

-- Apart from its character, so that a wound outdates no list. Wounds below 0 are hit points above
-- the maximum. With `coins_carried` null, the rules say how many are.
CREATE TABLE play_state (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  character_id INTEGER NOT NULL UNIQUE REFERENCES character ON DELETE CASCADE,
  wounds INTEGER NOT NULL DEFAULT 0,
  coins_carried INTEGER
) STRICT;

-- An item with no row is carried. A row outlasts a handover, which may yet be corrected.
CREATE TABLE gear_place (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  character_id INTEGER NOT NULL REFERENCES character ON DELETE CASCADE,
  item_id INTEGER NOT NULL REFERENCES item ON DELETE CASCADE,
  place TEXT NOT NULL CHECK (place IN ('worn', 'carried', 'stowed')),
  UNIQUE (character_id, item_id)
) STRICT;
CREATE INDEX gear_place_by_item ON gear_place (item_id);

-- A spell that a job taught is known from the story, so its row only says how it is prepared.
-- `class_id` is empty for a spell that comes from no class.
CREATE TABLE character_spell (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  character_id INTEGER NOT NULL REFERENCES character ON DELETE CASCADE,
  class_id TEXT NOT NULL,
  name TEXT NOT NULL,
  tier INTEGER NOT NULL,
  known INTEGER NOT NULL DEFAULT 1,
  prepared INTEGER NOT NULL DEFAULT 0,
  -- How many of those prepared have been cast, where each slot holds one spell.
  used INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX character_spell_by_character ON character_spell (character_id);

CREATE TABLE spent_slot (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  character_id INTEGER NOT NULL REFERENCES character ON DELETE CASCADE,
  pool_id TEXT NOT NULL,
  tier INTEGER NOT NULL,
  spent INTEGER NOT NULL,
  UNIQUE (character_id, pool_id, tier)
) STRICT;

CREATE TABLE overruling (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  character_id INTEGER NOT NULL REFERENCES character ON DELETE CASCADE,
  key TEXT NOT NULL,
  how TEXT NOT NULL CHECK (how IN ('to', 'by')),
  amount INTEGER NOT NULL,
  why TEXT NOT NULL DEFAULT '',
  UNIQUE (character_id, key)
) STRICT;

-- A field of the GM's own, which every sheet has.
CREATE TABLE sheet_field (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  on_roster INTEGER NOT NULL DEFAULT 0,
  shared INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE sheet_field_value (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  character_id INTEGER NOT NULL REFERENCES character ON DELETE CASCADE,
  field_id INTEGER NOT NULL REFERENCES sheet_field ON DELETE CASCADE,
  value TEXT NOT NULL,
  UNIQUE (character_id, field_id)
) STRICT;
