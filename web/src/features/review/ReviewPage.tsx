import type { ComponentChildren, JSX } from "preact";
import { call } from "@/api/call";
import type { GameView } from "@/api/types";
import { useAsync } from "@/api/useCall";
import { gameFromQuery, href, type PageProps } from "@/app/router";
import { t } from "@/i18n";
import { useLiveOnline } from "@/online/useLiveOnline";
import { withOwnSide } from "@/progress/sides";
import { type GameResult, games } from "@/storage/games";
import { Button, Empty, ErrorNote, Page, Spinner } from "@/ui";
import { ReviewBoard, type Reviewed } from "./ReviewBoard";

/** `#/review/ID` reviews a saved game, and `#/review?moves=...` the game in the link. */
export default function ReviewPage({ parts: [id], query }: PageProps): JSX.Element {
  const isLive = useLiveOnline();
  const linked = gameFromQuery(query);
  const { value, error, retry } = useAsync<Reviewed | null>(
    async (signal) => {
      const saved = id ? await games.get(id) : undefined;
      if (id && !saved) return null;
      const given = saved?.game ?? linked;
      const [{ frames }, view] = await Promise.all([
        call("play", { kind: "frames", game: given }, signal),
        call("play", { kind: "view", game: given }, signal),
      ]);
      const game = { ...given, moves: frames.map(({ last }) => last?.square).join("") };
      return {
        saved: saved && (await withOwnSide(saved)),
        frames,
        game,
        result: saved?.result ?? boardResult(view),
      };
    },
    [id, JSON.stringify(linked)],
  );

  const page = (content: ComponentChildren): JSX.Element => <Page title={t("review-title")}>{content}</Page>;
  const library = <Button href={href("games")}>{t("nav-games")}</Button>;
  if (error) return page(<ErrorNote error={error} retry={retry} />);
  if (value === undefined || isLive === undefined) return <Spinner />;
  if (isLive) return page(<Empty icon="online" text={t("coach-off-online")} />);
  if (!value?.game.moves) {
    return page(
      <Empty icon="chart" text={t(value ? "review-no-moves" : "review-not-found")}>
        {library}
      </Empty>,
    );
  }
  return <ReviewBoard key={id ?? value.game.moves} {...value} first={Number(query.get("move"))} />;
}

function boardResult({ outcome, discs }: GameView): GameResult | null {
  return outcome && { winner: outcome.winner, reason: "board", score: discs };
}
