-- Of a bank or a stash that was merged into another holder. The ledger still names it.
ALTER TABLE account ADD COLUMN merged INTEGER NOT NULL DEFAULT 0;
