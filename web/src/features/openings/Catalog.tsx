import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Color, ListedOpening, OpeningName, Square } from "@/api/types";
import { useCall } from "@/api/useCall";
import { Board } from "@/board/Board";
import { language, t } from "@/i18n";
import { fold, searchWords } from "@/i18n/fold";
import { lineLink } from "@/openings/link";
import { nameText } from "@/openings/names";
import { ErrorNote, Ltr, Spinner } from "@/ui";
import { SearchField } from "@/ui/SearchField";

/** Outlives the list, so that coming back from an opening finds the search as it was left. */
const typed = signal("");

/** Those that continue `opening`, however far. The list has each after its parent. */
export function continuations(all: readonly ListedOpening[], opening: ListedOpening): ListedOpening[] {
  const family = new Set<string | null>([opening.name.en]);
  return all.filter(({ name, parent }) => family.has(parent) && family.add(name.en));
}

/** The named openings, under the three ways to answer the first move. */
export function Catalog(): JSX.Element {
  const { reply, error, retry } = useCall("openings", { kind: "list" });
  if (!reply) return error ? <ErrorNote error={error} retry={retry} /> : <Spinner />;
  const words = searchWords(typed.value);
  const matches = ({ name, game }: ListedOpening): boolean =>
    words.every((word) => fold(`${name.en} ${name.fa} ${game.moves}`).includes(word));
  const families = reply.openings
    .filter(({ parent }) => !parent)
    .map((head) => ({ head, found: [head, ...continuations(reply.openings, head)].filter(matches) }))
    .filter(({ found }) => found.length > 0);
  return (
    <>
      <SearchField
        label={t("openings-search")}
        placeholder={t("openings-search.placeholder")}
        value={typed.value}
        onInput={(text) => {
          typed.value = text;
        }}
      />
      {families.length === 0 && (
        <p class="muted" role="status">
          {t("openings-search.none")}
        </p>
      )}
      {families.map(({ head, found }) => (
        <section key={head.name.en} class="stack">
          <h2>{nameText(head.name)}</h2>
          <Diagrams openings={found} />
        </section>
      ))}
    </>
  );
}

export function Diagrams({ openings, color }: { openings: ListedOpening[]; color?: Color }): JSX.Element {
  return (
    <ul class="opening-diagrams">
      {openings.map(({ name, game, position }) => (
        <li key={name.en}>
          <a class="card" href={lineLink(game, color)}>
            <div aria-hidden="true">
              <Board position={position} last={game.moves.slice(-2) as Square} diagram />
            </div>
            <Name name={name} />
            <small class="muted">{t("openings-moves", { count: game.moves.length / 2 })}</small>
          </a>
        </li>
      ))}
    </ul>
  );
}

function Name({ name }: { name: OpeningName }): JSX.Element {
  if (language.value === "en") return <b>{name.en}</b>;
  return (
    <>
      <b>{name.fa}</b>
      <small lang="en">
        <Ltr>{name.en}</Ltr>
      </small>
    </>
  );
}
