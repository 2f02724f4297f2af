ALTER TABLE kept_step RENAME COLUMN spell TO coalesce_key;

ALTER TABLE derived_reading RENAME TO derived_dependency;
DROP INDEX derived_reading_by_account;
CREATE INDEX derived_dependency_by_account ON derived_dependency (account_id, subject, at);
