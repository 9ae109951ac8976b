import type { JSX } from "preact";
import { href } from "@/app/router";
import { t } from "@/i18n";
import type { SavedGame } from "@/storage/games";
import { Button } from "@/ui";

export default function ReviewButton({ game }: { game: SavedGame }): JSX.Element | null {
  if (!game.game.moves) return null;
  return (
    <Button small icon="chart" href={href("review", game.id)}>
      {t("review-open")}
    </Button>
  );
}
