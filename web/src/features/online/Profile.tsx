import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OwnProfile, PlayedGame, PlayedGames, RatingHistory, Size } from "@/api/types";
import { useAsync } from "@/api/useCall";
import { href } from "@/app/router";
import { opposite } from "@/board/geometry";
import { t } from "@/i18n";
import { date, signed } from "@/i18n/format";
import { ask, playerPath } from "@/online/requests";
import { TrendGraph } from "@/progress/charts";
import { SizeField } from "@/setup/OptionFields";
import { Button, ErrorNote, Page, Row, Spinner } from "@/ui";
import { termsText } from "./describe";
import { Rating, ratingChange, ratingText } from "./Rating";

type PlayerProfile = Omit<OwnProfile, "game">;

export function PlayerPage({ id }: { id: string }): JSX.Element {
  const { value, error, retry } = useAsync((signal) => ask<PlayerProfile>(playerPath(id), { signal }), []);
  return (
    <Page title={value?.name ?? t("player-title")} back={href("online", "leaders")}>
      {value ? <Ratings profile={value} /> : error ? <ErrorNote error={error} retry={retry} /> : <Spinner />}
      {value && <PlayedList id={id} />}
    </Page>
  );
}

export function Ratings({ profile: { id, ratings, created_ms } }: { profile: PlayerProfile }): JSX.Element {
  const [size, setSize] = useState<Size>(ratings[6].games > ratings[8].games ? 6 : 8);
  const rating = ratings[size];
  return (
    <section class="card stack" aria-label={t("rating-title")}>
      <SizeField value={size} onChange={setSize} />
      <div class="online-figure">
        {rating.games > 0 && <Rating rating={rating} />}
        <p class="small muted">
          {t("rating-games", { count: rating.games })}
          <span class="online-line">{t("player-since", { date: date(created_ms) })}</span>
        </p>
      </div>
      {rating.games > 0 && <Graph key={size} id={id} size={size} />}
      {rating.games > 0 && rating.provisional && <p class="small muted">{t("rating-provisional.about")}</p>}
    </section>
  );
}

function Graph({ id, size }: { id: string; size: Size }): JSX.Element | null {
  const { value, error, retry } = useAsync(
    (signal) => ask<RatingHistory>(playerPath(id, `/history?size=${size}`), { signal }),
    [],
  );
  if (!value) return error ? <ErrorNote error={error} retry={retry} /> : <Spinner />;
  const values = value.points.map(({ rating }) => rating);
  const [low, high] = [ratingText(Math.min(...values)), ratingText(Math.max(...values))];
  return <TrendGraph values={values} label={t("rating-graph", { count: values.length, low, high })} />;
}

export function PlayedList({ id }: { id: string }): JSX.Element {
  const [earlier, setEarlier] = useState<PlayedGames>({ games: [], next: null });
  const { value, error, retry } = useAsync(
    (signal) => {
      const query = earlier.next === null ? "" : `?before=${earlier.next}`;
      return ask<PlayedGames>(playerPath(id, `/games${query}`), { signal });
    },
    [earlier],
  );
  const games = [...earlier.games, ...(value?.games ?? [])];
  return (
    <section class="stack">
      <h2>{t("player-games")}</h2>
      <div class="rows">{games.map(playedRow)}</div>
      {value && games.length === 0 && <p class="small muted">{t("player-games.empty")}</p>}
      {error !== undefined && <ErrorNote error={error} retry={retry} />}
      {!value && !error && games.length === 0 && <Spinner />}
      {games.length > 0 && !error && value?.next !== null && (
        <Button disabled={!value} onClick={() => value && setEarlier({ games, next: value.next })}>
          {t("player-games.older")}
        </Button>
      )}
    </section>
  );
}

function playedRow(game: PlayedGame): JSX.Element {
  const { id, color, names, players, result, ended_ms } = game;
  const outcome = result.winner ? (result.winner === color ? "won" : "lost") : "drew";
  const title = t(`player-games.${outcome}`, { name: names[opposite(color)] || t("player-deleted") });
  const change = players[color] && ratingChange(players[color]);
  const text = [date(ended_ms), termsText({ ...game, rated: false })].join(t("board-comma"));
  return (
    <Row key={id} href={href("online", id)} title={title} text={text}>
      <span class="chip online-change" data-sign={Math.sign(change ?? 0)}>
        {change === null ? t("online-unrated") : signed(change)}
      </span>
    </Row>
  );
}
