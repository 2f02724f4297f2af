-- A character's story lists what they passed on.
CREATE INDEX event_by_testator ON event (detail ->> 'from') WHERE kind = 'bequest';
