-- An archive as version 1 wrote it. It must never change.
PRAGMA foreign_keys = OFF;
BEGIN TRANSACTION;
CREATE TABLE chunks (
    segment INTEGER NOT NULL REFERENCES segments,
    last_key INTEGER NOT NULL,
    runs BLOB NOT NULL,
    UNIQUE (segment, last_key)
) STRICT;
INSERT INTO "chunks" VALUES(1,32207410115400248,X'0333787F099C2928010002004E86180FC99070280200000001006746FBE32EA63745010002004AEAC87DA06A7B45010001008AEAC87DA06A7B4501000000B6C0C176CBDC3D6A010000000289EE533C06339D010000002B0C06A8BC0223CB010002000271A4200EF0D8E401000100');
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
INSERT INTO "games" VALUES(1,7523715439641079309,1,NULL,X'252B12','مریم','O''Neil','1500','','Club','','2024.03.20','resignation','white',NULL,NULL);
INSERT INTO "games" VALUES(2,8188264609997736639,1,NULL,X'1312','','','','','Club','','','unstated','white',20,44);
INSERT INTO "games" VALUES(3,-4663555674740301238,1,'--------------OX----XO-------------- X',X'0A19','','','','','Small','','',NULL,NULL,NULL,NULL);
CREATE TABLE segments (first_game INTEGER PRIMARY KEY) STRICT;
INSERT INTO "segments" VALUES(1);
COMMIT;
PRAGMA user_version = 1;
