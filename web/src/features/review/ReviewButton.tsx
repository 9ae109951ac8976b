import type { JSX } from "preact";
import { call } from "@/api/call";
import { useAsync } from "@/api/useCall";
import { href } from "@/app/router";
import { t } from "@/i18n";
import type { SavedGame } from "@/storage/games";
import { Button } from "@/ui";

export default function ReviewButton({ game }: { game: SavedGame }): JSX.Element | null {
  // Starts the searching worker and unpacks its weights while the result is being read.
  const start = { ...game.game, moves: "" };
  useAsync(() => call("coach", { kind: "scores", game: start, depth: 1 }), [game.id]);
  if (!game.game.moves) return null;
  return (
    <Button small icon="chart" href={href("review", game.id)}>
      {t("review-open")}
    </Button>
  );
}
