-- The conditions that the GM has added to the usual ones for fights, one a line.
ALTER TABLE campaign ADD COLUMN conditions TEXT NOT NULL DEFAULT '';
