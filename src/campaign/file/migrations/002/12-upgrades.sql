-- Who gained and lost when the file was upgraded to a format, as JSON, until the GM dismisses it.
CREATE TABLE kept_upgrade (
  format INTEGER PRIMARY KEY,
  changes TEXT NOT NULL
) STRICT;
