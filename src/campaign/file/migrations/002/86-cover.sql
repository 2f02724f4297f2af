-- The name of the picture on the chronicle's cover, or empty.
ALTER TABLE campaign ADD COLUMN cover TEXT NOT NULL DEFAULT '';
