import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { playing } from "@/session";
import { Button, Note } from "@/ui";
import { isNewcomer } from "./newcomer";

/** Offers the rules course beside the first board, and never stands in the way of the first move. */
export default function Welcome(): JSX.Element | null {
  const game = playing.game.value;
  const hasBegun = Boolean(game?.game.moves || game?.helped);
  useEffect(() => {
    if (hasBegun) isNewcomer.value = false;
  }, [hasBegun]);
  if (!game || hasBegun || playing.notice.value) return null;
  const offer = (
    <Button kind="primary" small href={href("learn", "start")}>
      {t("welcome-learn")}
    </Button>
  );
  return <Note actions={offer}>{t("welcome-offer")}</Note>;
}
