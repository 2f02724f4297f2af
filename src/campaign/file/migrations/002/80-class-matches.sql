-- The class that the GM matched to one that an imported file names, so that it is asked only once.
CREATE TABLE class_match (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  written TEXT NOT NULL UNIQUE,
  class TEXT NOT NULL
) STRICT;
