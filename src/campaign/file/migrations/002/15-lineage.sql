-- The last undo step as of the writer's last commit, which says where two files' histories part.
ALTER TABLE kept_writer ADD COLUMN last_step INTEGER;
-- The random number in the header of that commit's journal, which ties the journal to this file.
ALTER TABLE kept_writer ADD COLUMN journal_nonce INTEGER;
