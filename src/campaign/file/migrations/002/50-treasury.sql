-- Each time that an item's true value came out. Players read `event.detail` through a filter, which
-- no index covers, so a search by item goes through this view (see docs/audience.md).
CREATE VIEW reveal AS
  SELECT id, at, detail ->> 'itemId' AS item_id, detail -> 'price' AS price
  FROM event WHERE kind = 'reveal';
