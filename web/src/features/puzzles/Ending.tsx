import "./drills.css";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { PuzzleView } from "@/api/types";
import { useCall } from "@/api/useCall";
import { gameQuery, href, navigate, rewriteAddress } from "@/app/router";
import { BoardLayout } from "@/board/BoardLayout";
import { opposite, sideToMove } from "@/board/geometry";
import { PlayBoard } from "@/board/PlayBoard";
import { Tally } from "@/board/Tally";
import { focusBoard } from "@/board/useGrid";
import { Backdrop } from "@/exercise/Backdrop";
import { resultOf } from "@/exercise/feedback";
import { Answer, Bar, Panel } from "@/exercise/Panel";
import { t } from "@/i18n";
import { levelName, sideName } from "@/i18n/format";
import { recordEnding } from "@/progress/drills";
import { Confetti } from "@/scoresheet/Confetti";
import { newGame } from "@/session/options";
import { GameSession } from "@/session/session";
import { Portrait } from "@/setup/Portrait";
import { Button, ErrorNote } from "@/ui";
import { Waiting } from "./Waiting";

/** The top level solves so short an ending at once. */
const SOLVER = 10;

/** A won ending to play out. Its moves are in the address, so that a reload goes on from them. */
export function Ending({ id, moves }: { id: string; moves: string }): JSX.Element {
  const { reply, error, retry } = useCall("learn", { kind: "puzzle", choice: { by: "id", id } });
  const isWon = reply?.proven && reply.score > 0;
  useEffect(() => {
    if (reply && !isWon) navigate(href("puzzles", id), { replace: true });
  }, [reply]);
  return isWon ? <PlayOut puzzle={reply} moves={moves} /> : <Waiting error={error} retry={retry} />;
}

function PlayOut({ puzzle, moves }: { puzzle: PuzzleView; moves: string }): JSX.Element {
  const { id, score, view: first } = puzzle;
  const color = sideToMove(first.position);
  const session = useMemo(() => new GameSession(), []);
  const open = (moves: string): void =>
    session.open(newGame({ ...first.game, moves, color, level: SOLVER, scoring: "official" }), false);
  useEffect(() => {
    open(moves);
    return () => session.close();
  }, []);

  const [game, view, failure] = [session.game.value?.game, session.view.value, session.failure.value];
  useEffect(() => {
    const address = href("puzzles", "ending", id);
    if (game && location.hash.startsWith(address))
      rewriteAddress(address + (game.moves && `?moves=${game.moves}`));
  }, [game?.moves]);
  const counts = view?.outcome?.scores.official;
  const margin = counts && counts[color] - counts[opposite(color)];
  const isWon = margin !== undefined && margin > 0;
  useEffect(() => {
    if (isWon) void recordEnding(id, margin);
  }, [margin]);

  const frame = session.frame.value ?? first;
  const board = (
    <PlayBoard
      frame={frame}
      view={view}
      locked={!session.isMyTurn.value}
      onMove={(move) => session.play(move)}
    />
  );
  const bar = (
    <Bar
      back={href("puzzles")}
      backLabel={t("puzzles-all")}
      title={t("drill-ending")}
      detail={t(
        frame.turn === null ? "ending-over" : frame.turn === color ? "ending-your-turn" : "ending-thinking",
      )}
    >
      <Tally discs={frame.discs} turn={frame.turn} />
    </Bar>
  );
  const restart = (): void => {
    open("");
    focusBoard();
  };
  const actions = (
    <>
      {game && margin !== undefined && margin < score && (
        <Button icon="chart" label={t("ending-review")} href={href("review") + gameQuery(game)} />
      )}
      {margin !== score && (
        <Button
          kind={margin === undefined || isWon ? "plain" : "primary"}
          disabled={!game?.moves}
          onClick={restart}
        >
          {t("ending-again")}
        </Button>
      )}
      <Button kind={isWon ? "primary" : "plain"} href={href("puzzles", "ending")}>
        {t(isWon ? "ending-next" : "ending-other")}
      </Button>
    </>
  );
  return (
    <BoardLayout title={t("drill-ending")} board={board} under={bar}>
      <Panel
        phase={margin === undefined ? "asking" : isWon ? "solved" : "wrong"}
        actions={actions}
        filler={
          <Backdrop land="qaf">
            <div class="billboard">
              <Portrait level={SOLVER} />
              <b>{levelName(SOLVER)}</b>
              {margin === undefined && t("ending-short", { best: score })}
            </div>
          </Backdrop>
        }
      >
        {margin === undefined ? (
          <div class="drill-speech">
            <Portrait level={SOLVER} />
            <p>{t("ending-task", { side: sideName(color) })}</p>
          </div>
        ) : (
          <Answer right={isWon}>
            {t("ending-result", { result: resultOf(margin), margin: Math.abs(margin) })}{" "}
            {margin === score ? t("ending-perfect") : t("ending-short", { best: score })}
          </Answer>
        )}
        {failure !== null && <ErrorNote error={failure} retry={() => session.retry()} />}
        {isWon && <Confetti />}
      </Panel>
    </BoardLayout>
  );
}
