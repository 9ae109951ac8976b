import type { JSX } from "preact";
import type { BookDeparture, Color, GameSpec } from "@/api/types";
import { useCall } from "@/api/useCall";
import { upTo } from "@/coaching/useReview";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { lineLink } from "@/openings/link";
import { nameText, useOpeningName } from "@/openings/names";
import { bookOn } from "@/storage/preferences";
import { Button, ErrorNote } from "@/ui";

interface Props {
  game: GameSpec;
  onPick: (number: number) => void;
}

/** What the opening is called, where each side left the book, and what that cost. */
export function Departures({ game, onPick }: Props): JSX.Element | null {
  const name = useOpeningName(game);
  const asked = bookOn.value && game.size === 8 ? ({ kind: "departures", game } as const) : null;
  const { reply, error, retry } = useCall("openings", asked);
  const sides = (["black", "white"] as const).filter((color) => reply?.chose[color]);
  if (error) return <ErrorNote error={error} retry={retry} />;
  if (!name && sides.length === 0) return null;
  return (
    <section class="overview card" aria-label={t("book-title")}>
      <h2 class="control-label">{t("book-title")}</h2>
      {name && <b>{nameText(name)}</b>}
      {sides.map((color) => (
        <Side key={color} {...{ game, color, onPick }} departure={reply?.departures[color]} />
      ))}
    </section>
  );
}

function Side(props: Props & { color: Color; departure?: BookDeparture | null }): JSX.Element {
  const { game, color, departure, onPick } = props;
  const side = sideName(color);
  if (!departure) return <p class="small">{t("book-kept", { side })}</p>;
  const { number, played, best } = departure;
  const facts = { side, number, move: played.square, best: best.square, loss: Math.round(played.loss) };
  const mended = { ...game, moves: upTo(game, number - 1).moves + (played.good ? played : best).square };
  return (
    <div class="moment">
      <button type="button" onClick={() => onPick(number)}>
        {t(played.good ? "book-left" : "book-left-at-a-cost", facts)}
      </button>
      <Button small label={t("book-practise.named", { side })} href={lineLink(mended, color)}>
        {t("book-practise")}
      </Button>
    </div>
  );
}
