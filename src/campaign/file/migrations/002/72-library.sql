-- The rest of a monster's entry in the library, as JSON.
ALTER TABLE monster ADD COLUMN figures TEXT NOT NULL DEFAULT '{}';
-- The keys of its aliases, each between bars: '|bear owl|owlbear|'. Empty if it has none.
ALTER TABLE monster ADD COLUMN alias_words TEXT NOT NULL DEFAULT '';
CREATE INDEX monster_by_alias ON monster (alias_words) WHERE alias_words != '';

-- The GM's own gear, spells and magic items, with columns that mean what a monster's do.
CREATE TABLE library_entry (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL CHECK (kind IN ('gear', 'spells', 'magic')),
  name TEXT NOT NULL,
  words TEXT NOT NULL,
  alias_words TEXT NOT NULL,
  figures TEXT NOT NULL
) STRICT;
CREATE INDEX library_entry_by_words ON library_entry (kind, words);
