-- For the GM alone.
ALTER TABLE item ADD COLUMN note TEXT NOT NULL DEFAULT '';
