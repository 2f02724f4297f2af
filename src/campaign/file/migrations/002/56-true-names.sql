-- What an item really is, while the players know it by `name`. Empty if they know the truth.
ALTER TABLE item ADD COLUMN true_name TEXT NOT NULL DEFAULT '';
