-- How the character stood in the award when the GM set the share. Null if that is not known.
ALTER TABLE share ADD COLUMN footing TEXT CHECK (footing IN ('present', 'absent', 'dead'));
