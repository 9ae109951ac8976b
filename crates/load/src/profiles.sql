-- Copies the one game of a database between as many players as the table `plan` says. Playing them all
-- would take hours. Each player's games lie far apart in the file, as they would.
PRAGMA journal_mode = OFF;
PRAGMA cache_size = -400000;
BEGIN;

CREATE TEMP TABLE sample AS SELECT version, record FROM games;
DELETE FROM players;
DELETE FROM games;

WITH RECURSIVE count(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM count, plan WHERE n + 1 < plan.players)
INSERT INTO players (id, name, look, token_hash, seat_token_hash, created_ms)
SELECT format('p%011d', n), 'Player ' || n, n, hex(randomblob(32)), hex(randomblob(32)), n FROM count;

-- Player 0 is White in every hundredth game.
CREATE TEMP TABLE pairs AS
WITH RECURSIVE count(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM count, plan WHERE n + 1 < plan.games)
SELECT
    n,
    format('g%011d', n) game,
    format('p%011d', 1 + n % (players - 1)) black,
    format('p%011d', iif(n % 100 = 0, 0, 1 + (n + 1 + n * 7919 % (players - 2)) % (players - 1))) white
FROM count, plan;

INSERT INTO games (id, listed, clock_runs, version, record)
SELECT game, 0, 0, version,
    json_set(record, '$.id', game, '$.seats.black.player.id', black, '$.seats.white.player.id', white)
FROM pairs, sample;

INSERT INTO played
SELECT player, row_number() OVER (PARTITION BY player ORDER BY n), game, color, 8, n * 1000, 1500 + random() % 5000 / 7.0
FROM (SELECT n, game, black player, 'black' color FROM pairs UNION ALL SELECT n, game, white, 'white' FROM pairs);

INSERT INTO ratings
SELECT player, 8, rating, iif(max(number) < 15, 150, 80), 0.06, max(number), max(number) < 15 FROM played GROUP BY player;

COMMIT;
