-- Everything that links or is searched. An id here joins a source and a row (see search/texts.ts).
CREATE TABLE derived_text (
  id INTEGER PRIMARY KEY,
  title TEXT NOT NULL
) STRICT;

-- What a link may call a text. Of those with one key, the lowest rank and then the oldest has it.
CREATE TABLE derived_name (
  key TEXT NOT NULL,
  rank INTEGER NOT NULL,
  text_id INTEGER NOT NULL,
  PRIMARY KEY (key, rank, text_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX derived_name_by_text ON derived_name (text_id);

-- The names that a text links to, whether or not anything has them.
CREATE TABLE derived_link (
  key TEXT NOT NULL,
  text_id INTEGER NOT NULL,
  PRIMARY KEY (key, text_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX derived_link_by_text ON derived_link (text_id);

-- Words arrive folded and parted, since SQLite's tokenizers miss ø, ł and unspaced scripts.
CREATE VIRTUAL TABLE derived_title_search USING fts5 (
  title, content = '', contentless_delete = 1, tokenize = 'ascii', prefix = '1 2'
);
CREATE VIRTUAL TABLE derived_body_search USING fts5 (
  title, body, content = '', contentless_delete = 1, tokenize = 'ascii', prefix = '1 2 3'
);
-- Flushing less often makes a large import much quicker.
INSERT INTO derived_body_search (derived_body_search, rank) VALUES ('hashsize', 67108864);

-- The indexes cannot be read back, so these are what a check compares.
CREATE VIRTUAL TABLE derived_title_word USING fts5vocab (derived_title_search, row);
CREATE VIRTUAL TABLE derived_body_word USING fts5vocab (derived_body_search, row);
