-- The first payment that went unmade because a party had died or retired. Null while it is being paid.
ALTER TABLE upkeep ADD COLUMN lapsed_from INTEGER;
