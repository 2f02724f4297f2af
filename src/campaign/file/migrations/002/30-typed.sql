-- The line as the GM typed it, with what any dice came to. Empty where it is not known.
ALTER TABLE loot ADD COLUMN typed TEXT NOT NULL DEFAULT '';
ALTER TABLE foe ADD COLUMN typed TEXT NOT NULL DEFAULT '';
ALTER TABLE plan_line ADD COLUMN typed TEXT NOT NULL DEFAULT '';

CREATE INDEX item_by_name ON item (name COLLATE NOCASE);
