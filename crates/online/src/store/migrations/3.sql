CREATE TABLE events (
    id TEXT PRIMARY KEY,
    -- Null for an event on real boards.
    code TEXT UNIQUE,
    version INTEGER NOT NULL,
    record TEXT NOT NULL
) STRICT;
