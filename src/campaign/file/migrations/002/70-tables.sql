-- How the GM has said that the body is read, as JSON, or null if they have not been asked. A table
-- from before there was any asking has '{}': it is taken as confirmed, however it is read.
ALTER TABLE random_table ADD COLUMN layout TEXT DEFAULT '{}';
