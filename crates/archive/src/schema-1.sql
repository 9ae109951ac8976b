-- Ids count up from 1 without gaps, and rows are never changed or deleted.
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    fingerprint INTEGER NOT NULL,  -- a hash of the start, the moves, the names, the event and the year
    copy INTEGER NOT NULL,         -- 1, or 2, 3... where one file has the same game several times
    start TEXT,                    -- a board string; NULL for the standard 8x8 start
    moves BLOB NOT NULL,           -- a byte a move: row * 8 + column, without passes
    black TEXT NOT NULL,
    white TEXT NOT NULL,
    black_rating TEXT NOT NULL,
    white_rating TEXT NOT NULL,
    event TEXT NOT NULL,
    place TEXT NOT NULL,
    date TEXT NOT NULL,
    ending TEXT,                   -- NULL while there is no result
    winner TEXT,                   -- NULL for a draw
    black_score INTEGER,
    white_score INTEGER,
    UNIQUE (fingerprint, copy)
) STRICT;

-- Games that were stored together, known by the first of them.
CREATE TABLE segments (first_game INTEGER PRIMARY KEY) STRICT;

-- A segment's positions, sorted and cut into chunks; index/chunk.rs has their layout.
CREATE TABLE chunks (
    segment INTEGER NOT NULL REFERENCES segments,
    last_key INTEGER NOT NULL,
    runs BLOB NOT NULL,
    UNIQUE (segment, last_key)
) STRICT;
