-- An archive as version 2 wrote it. It must never change.
PRAGMA foreign_keys = OFF;
BEGIN TRANSACTION;
CREATE TABLE chunks (
    segment INTEGER NOT NULL REFERENCES segments,
    last_key INTEGER NOT NULL,
    runs BLOB NOT NULL,
    UNIQUE (segment, last_key)
) STRICT;
INSERT INTO "chunks" VALUES(1,14952183023493344,X'4F86180FC9907028010000008BEAC87DA06A7B450100000003C1C176CBDC3D6A01000000');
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
    white_score INTEGER, round TEXT NOT NULL DEFAULT '', time_control TEXT NOT NULL DEFAULT '',
    UNIQUE (fingerprint, copy)
) STRICT;
INSERT INTO "games" VALUES(1,-8993566424989735024,1,NULL,X'252B','','','','','','','',NULL,NULL,NULL,NULL,'2','300+5');
CREATE TABLE segments (first_game INTEGER PRIMARY KEY) STRICT;
INSERT INTO "segments" VALUES(1);
COMMIT;
PRAGMA user_version = 2;
