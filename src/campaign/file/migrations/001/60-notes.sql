CREATE TABLE note (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  title TEXT NOT NULL,
  -- Such as "Harrow Ford/People". A folder exists for as long as a note is in it.
  folder TEXT NOT NULL DEFAULT '',
  -- The folder and title as links compare them, so that a link can tell any two notes apart.
  path TEXT NOT NULL UNIQUE,
  kind TEXT NOT NULL CHECK (kind IN ('person', 'place', 'faction', 'thread', 'plain')),
  tags TEXT NOT NULL DEFAULT '[]',
  aliases TEXT NOT NULL DEFAULT '[]',
  shared INTEGER NOT NULL DEFAULT 0,
  closed INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX note_by_folder ON note (folder);
CREATE INDEX note_by_open_thread ON note (id) WHERE kind = 'thread' AND NOT closed;

-- Apart from its note, so that typing outdates no list of notes.
CREATE TABLE note_body (
  id INTEGER PRIMARY KEY REFERENCES note ON DELETE CASCADE,
  body TEXT NOT NULL
) STRICT;

-- A picture's name is the hash of its bytes, and an extension.
CREATE TABLE kept_picture (
  name TEXT PRIMARY KEY,
  bytes BLOB NOT NULL
) STRICT;
