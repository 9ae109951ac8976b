-- `record` is the game as JSON. The other columns repeat the parts of it that are searched for.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    -- When the game expires, while it waits for a guest; null after that.
    waits_until_ms INTEGER,
    listed INTEGER NOT NULL,
    clock_runs INTEGER NOT NULL,
    record TEXT NOT NULL
) STRICT;
CREATE INDEX games_waiting ON games (waits_until_ms) WHERE waits_until_ms IS NOT NULL;
CREATE INDEX games_on_the_clock ON games (id) WHERE clock_runs;

-- A lapsed code stays until another game takes it.
CREATE TABLE codes (
    code TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    expires_ms INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE uptime (ms INTEGER NOT NULL) STRICT;
INSERT INTO uptime VALUES (0);
