-- A commit names the version that it expects.
ALTER TABLE games ADD COLUMN version INTEGER NOT NULL DEFAULT 0;
-- When an anonymous game that is not on the clock last changed; null for all others.
ALTER TABLE games ADD COLUMN idle_since_ms INTEGER;
-- Version 1 did not keep that time. A game that is not over may have changed a moment ago.
UPDATE games SET
    version = record ->> 'version',
    idle_since_ms = CASE
        WHEN clock_runs THEN NULL
        WHEN record ->> 'result' IS NULL THEN unixepoch() * 1000
        ELSE record ->> 'created_ms'
    END
WHERE json_valid(record);
CREATE INDEX games_idle ON games (idle_since_ms) WHERE idle_since_ms IS NOT NULL;

CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    -- What names that only look alike have in common.
    look TEXT NOT NULL UNIQUE,
    token_hash TEXT NOT NULL UNIQUE,
    seat_token_hash TEXT NOT NULL UNIQUE,
    created_ms INTEGER NOT NULL,
    barred INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

-- A player has no row for a size before their first rated game on it.
CREATE TABLE ratings (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    size INTEGER NOT NULL,
    rating REAL NOT NULL,
    deviation REAL NOT NULL,
    volatility REAL NOT NULL,
    games INTEGER NOT NULL,
    provisional INTEGER NOT NULL,
    PRIMARY KEY (player, size)
) STRICT, WITHOUT ROWID;
CREATE INDEX leaderboard ON ratings (size, provisional, rating DESC);

-- Each player's latest matched game. There is room for one, so nobody plays two.
CREATE TABLE matches (
    player TEXT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    seek TEXT NOT NULL,
    game TEXT NOT NULL,
    color TEXT NOT NULL,
    rating REAL NOT NULL,
    playing INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX matches_in_progress ON matches (rating DESC) WHERE playing;

-- Each player's finished games, numbered from 1.
CREATE TABLE played (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    number INTEGER NOT NULL,
    game TEXT NOT NULL,
    color TEXT NOT NULL,
    size INTEGER NOT NULL,
    ended_ms INTEGER NOT NULL,
    -- After the game; null if it was not rated.
    rating REAL,
    PRIMARY KEY (player, number)
) STRICT, WITHOUT ROWID;
