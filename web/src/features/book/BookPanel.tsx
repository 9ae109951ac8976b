import "./book.css";
import type { JSX } from "preact";
import { useCall } from "@/api/useCall";
import type { SlotProps } from "@/app/features";
import { t } from "@/i18n";
import { signed } from "@/i18n/format";
import { nameText } from "@/openings/names";
import { bookOn } from "@/storage/preferences";
import { ErrorNote, Ltr, Spinner, Switch } from "@/ui";

export default function BookPanel(props: SlotProps["analysis-panel"]): JSX.Element | null {
  if (props.game.size !== 8) return null;
  const onChange = (checked: boolean): void => {
    bookOn.value = checked;
  };
  return (
    <section class="book card" aria-label={t("play-book")}>
      <Switch label={t("play-book")} checked={bookOn.value} onChange={onChange} />
      {bookOn.value && <Moves {...props} />}
    </section>
  );
}

/** The last answer stays while the next is fetched, so that the panel does not jump. */
function Moves({ game, onMove }: SlotProps["analysis-panel"]): JSX.Element {
  const { reply, latest, error, retry } = useCall("openings", { kind: "book", game });
  if (error) return <ErrorNote error={error} retry={retry} />;
  if (!latest) return <Spinner />;
  if (latest.moves.length === 0) return <p class="small muted">{t("book-unknown")}</p>;
  return (
    <div aria-busy={!reply}>
      {latest.moves.map(({ square, score, good, name }) => (
        <button
          key={square}
          type="button"
          class="book-move"
          data-good={good}
          onClick={() => reply && onMove(square)}
        >
          <b>
            <Ltr>{square}</Ltr>
          </b>{" "}
          <span class="book-score">{signed(score, 1)}</span> <span>{name && nameText(name)}</span>
        </button>
      ))}
      <p class="small muted">{t("book-about")}</p>
    </div>
  );
}
