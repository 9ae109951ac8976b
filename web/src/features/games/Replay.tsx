import "@/records/row.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Frame } from "@/api/types";
import { useCall } from "@/api/useCall";
import { findPage } from "@/app/features";
import { gameQuery, href } from "@/app/router";
import { Board } from "@/board/Board";
import { BoardLayout } from "@/board/BoardLayout";
import { Counters } from "@/board/Counters";
import { t } from "@/i18n";
import { playerName, sideName } from "@/i18n/format";
import { nameText, useOpeningName } from "@/openings/names";
import { occasionText, resultText, titleOf } from "@/records/describe";
import { Score } from "@/records/Score";
import { MoveList } from "@/scoresheet/MoveList";
import type { SavedGame } from "@/storage/games";
import { showCoordinates } from "@/storage/preferences";
import { Button, ErrorNote, Page, Spinner, Tool, Toolbar, useShortcuts } from "@/ui";
import { editGame, saveAndOpen } from "./changes";
import { DetailsSheet } from "./DetailsSheet";
import { continuation } from "./GameRow";
import { ReplayMenu } from "./ReplayMenu";
import { ShareSheet } from "./ShareSheet";

interface Props {
  game: SavedGame;
  /** Its `move` is the number of moves made in the first position shown; by default all. */
  query: URLSearchParams;
  isSaved?: boolean;
}

export function Replay({ game, query, isSaved = false }: Props): JSX.Element {
  const { latest, error, retry } = useCall("play", { kind: "frames", game: game.game });
  const frames = latest?.frames ?? [];
  const total = frames.length - 1;
  const [wanted, go] = useState(Number(query.get("move")?.match(/^\d+$/)?.[0] ?? Infinity));
  const [sheet, setSheet] = useState<"share" | "menu" | "details" | null>(null);
  const close = (): void => setSheet(null);
  const move = Math.min(wanted, total);
  const steps = {
    first: () => go(0),
    previous: () => go((old) => Math.max(0, Math.min(old, total) - 1)),
    next: () => go((old) => Math.min(total, old + 1)),
    last: () => go(Infinity),
  };
  useShortcuts({ Home: steps.first, ArrowLeft: steps.previous, ArrowRight: steps.next, End: steps.last });

  const name = useOpeningName(game.game, move);
  const dealt = game.game.dealt && t("play-even-start.count", { count: game.game.dealt });
  const facts = [dealt, occasionText(game), name && nameText(name)].filter(Boolean).join(" · ");

  const frame = frames[move];
  if (error) {
    return (
      <Page title={titleOf(game)} back={href("games")}>
        <ErrorNote error={error} retry={retry} />
      </Page>
    );
  }
  if (!frame) return <Spinner />;
  const place = t("games-move", { move, total });
  const step = (name: keyof typeof steps, disabled: boolean): JSX.Element => (
    <Tool icon={name} repeats disabled={disabled} onClick={steps[name]}>
      {t(`games-step.${name}`)}
    </Tool>
  );
  return (
    <BoardLayout
      title={titleOf(game)}
      fitted
      board={
        <Board position={frame.position} last={frame.last?.square} coordinates={showCoordinates.value} />
      }
      under={
        <Counters
          frame={move === total && game.result ? { ...frame, turn: null } : frame}
          names={{ black: playerName(game, "black"), white: playerName(game, "white") }}
          details={frame.last?.passed ? { [frame.last.color]: t("games-again") } : undefined}
        />
      }
    >
      <div class="games-summary">
        <p class="row-words">
          <span>
            <Score game={game} /> {resultText(game)}
          </span>
          <small>{move === total && isAdjusted(game, frame) ? t("games-with-empties") : facts}</small>
        </p>
        <MainAction game={game} isSaved={isSaved} />
      </div>
      <MoveList
        moves={frames.flatMap(({ last }) => last ?? [])}
        made={move}
        dealt={game.game.dealt}
        onPick={go}
      />
      <div class="games-slider">
        <input
          type="range"
          dir="ltr"
          max={total}
          value={move}
          aria-label={t("play-moves")}
          aria-valuetext={place}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        <span class="small muted" role="status">
          {place}{" "}
          <span class="visually-hidden">
            {frame.last && `${sideName(frame.last.color)} ${frame.last.square}`}
          </span>
        </span>
      </div>
      <Toolbar ltr>
        {step("first", move === 0)}
        {step("previous", move === 0)}
        {step("next", move === total)}
        {step("last", move === total)}
        <Tool icon="link" onClick={() => setSheet("share")}>
          {t("games-share")}
        </Tool>
        <Tool icon="more" onClick={() => setSheet("menu")}>
          {t("play-menu")}
        </Tool>
      </Toolbar>
      {sheet === "share" && <ShareSheet game={game} move={move} close={close} />}
      {sheet === "menu" && (
        <ReplayMenu {...{ game, isSaved, move, frame, close }} edit={() => setSheet("details")} />
      )}
      {sheet === "details" && <DetailsSheet game={game} onSave={editGame} close={close} />}
    </BoardLayout>
  );
}

/** Whether the score differs from the counters because of the empty squares. */
function isAdjusted({ result }: SavedGame, { discs }: Frame): boolean {
  if (result?.reason !== "board" || !result.score) return false;
  return result.score.black !== discs.black || result.score.white !== discs.white;
}

function MainAction({ game, isSaved }: { game: SavedGame; isSaved: boolean }): JSX.Element | null {
  const goOn = continuation(game);
  if (!isSaved || goOn) {
    return (
      <Button
        kind="primary"
        small
        icon={goOn ? "start" : "plus"}
        onClick={goOn ?? (() => void saveAndOpen(game))}
      >
        {t(goOn ? "games-continue" : "games-save")}
      </Button>
    );
  }
  const page = game.game.moves ? "review" : "analysis";
  if (!findPage(page)) return null;
  return (
    <Button
      kind="primary"
      small
      icon="chart"
      href={game.game.moves ? href(page, game.id) : href(page) + gameQuery(game.game)}
    >
      {t(`games-${page}`)}
    </Button>
  );
}
