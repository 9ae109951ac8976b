import "./present.css";
import type { JSX } from "preact";
import { call } from "@/api/call";
import type { GameSpec } from "@/api/types";
import { useAsync } from "@/api/useCall";
import { gameFromQuery, gameQuery, href, type PageProps } from "@/app/router";
import { t } from "@/i18n";
import { sizeText } from "@/i18n/format";
import { Chooser } from "@/slides/Chooser";
import { type Deck, namesDeck, useDeck } from "@/slides/deck";
import { Pending } from "@/slides/Pending";
import { Row } from "@/ui";
import { Stage } from "./Stage";

/** `#/present` offers a choice. With a lesson, puzzles or a game in its query, it fills the screen. */
export default function PresentPage({ query }: PageProps): JSX.Element {
  if (namesDeck(query)) return <Slides query={query} />;
  if (query.has("moves") || query.has("setup")) return <Game query={query} />;
  const classId = query.get("class");
  const extra = classId ? `&class=${encodeURIComponent(classId)}` : "";
  return (
    <Chooser page="present" icon="present" extra={extra}>
      <div class="rows">
        {([8, 6] as const).map((size) => (
          <Row
            key={size}
            icon="board"
            title={t("present-title.board", { size: sizeText(size) })}
            href={href("present") + gameQuery({ size, start: "standard", moves: "" }) + extra}
          />
        ))}
        <Row
          icon="games"
          title={t("present-title.game")}
          text={t("present-title.how")}
          href={href("games")}
        />
        <Row
          icon="analysis"
          title={t("present-title.position")}
          text={t("present-title.set-up")}
          href={href("analysis")}
        />
      </div>
    </Chooser>
  );
}

function Slides({ query }: { query: URLSearchParams }): JSX.Element {
  const loaded = useDeck(query);
  return loaded.value ? <Stage deck={loaded.value} query={query} /> : <Pending page="present" {...loaded} />;
}

function Game({ query }: { query: URLSearchParams }): JSX.Element {
  const { dealt: _, ...game } = gameFromQuery(query);
  const loaded = useAsync((signal) => gameDeck(game, signal), [JSON.stringify(game)]);
  return loaded.value ? (
    <Stage isGame deck={loaded.value} query={query} />
  ) : (
    <Pending page="present" {...loaded} />
  );
}

/** A game is one slide with no words, whose line is its moves. */
async function gameDeck(game: GameSpec, signal: AbortSignal): Promise<Deck> {
  const { frames } = await call("play", { kind: "frames", game }, signal);
  const view = await call("play", { kind: "view", game: { ...game, moves: "" } }, signal);
  const silent = (): string => "";
  const drawing = { marks: [], arrows: [] };
  return {
    title: () => t("present-title"),
    slides: [
      {
        view,
        asks: null,
        task: silent,
        explanation: silent,
        drawing,
        options: [],
        answers: [],
        line: frames.slice(1),
      },
    ],
  };
}
