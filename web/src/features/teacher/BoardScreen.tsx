import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassBoard } from "@/api/types";
import { useCall } from "@/api/useCall";
import { gameQuery, href } from "@/app/router";
import { Board, type BoardProps } from "@/board/Board";
import { Disc } from "@/board/Disc";
import { askAsTeacher } from "@/classes/teacher";
import { GradeChip } from "@/coaching/GradeChip";
import { judgementMarks } from "@/coaching/marks";
import { upTo, useReview } from "@/coaching/useReview";
import { useShowMe } from "@/coaching/useShowMe";
import { Verdict } from "@/coaching/Verdict";
import { t } from "@/i18n";
import { presentLink } from "@/slides/link";
import { Button, Empty, ErrorNote, Progress } from "@/ui";
import { Confirm } from "@/ui/ActionSheet";
import { Screen } from "./Screen";
import { CutOff, Unopened } from "./Unopened";
import { endText, type Round, roundTitle, Side, seatName, useWall } from "./Wall";

/** One game on the projector: live while it is played, and then with the moments that decided it. */
export function BoardScreen({
  game,
  from,
  ...shown
}: Round & { game: string; from: string | null }): JSX.Element {
  const { view: wall, isCutOff, refusal } = useWall(shown);
  if (!wall) return <Unopened isCutOff={isCutOff} refusal={refusal} />;
  const board = wall.boards.find(({ id }) => id === game);
  const Game = board?.status === "playing" ? Live : Moments;
  return (
    <Screen
      title={roundTitle(wall)}
      back={from ? href("classes", shown.id, "wall", from) : href("classes", shown.id, "games")}
    >
      {isCutOff && <CutOff />}
      {board ? <Game id={shown.id} board={board} /> : <Empty icon="search" text={t("app-not-found")} />}
    </Screen>
  );
}

interface GameProps {
  /** The class's. */
  id: string;
  board: ClassBoard;
}

function Layout(props: { board: ClassBoard; drawn?: BoardProps; children: ComponentChildren }): JSX.Element {
  const { board, drawn = { position: board.position, last: board.last }, children } = props;
  return (
    <div class="teacher-game">
      <Board {...drawn} />
      <div class="stack">
        <div>
          <Side board={board} color="black" />
          <Side board={board} color="white" />
        </div>
        {children}
      </div>
    </div>
  );
}

function Live({ id, board }: GameProps): JSX.Element {
  const [isStopping, setStopping] = useState(false);
  return (
    <Layout board={board}>
      <div class="cluster">
        <Button kind="quiet" small icon="close" onClick={() => setStopping(true)}>
          {t("teacher-stop-one")}
        </Button>
      </div>
      {isStopping && (
        <Confirm
          title={t("teacher-stop-one")}
          text={t("teacher-stop-one.about")}
          action={() => askAsTeacher(id, "/stop", { body: { game: board.id } })}
          close={() => setStopping(false)}
        />
      )}
    </Layout>
  );
}

function Moments({ id, board }: GameProps): JSX.Element {
  const { game, players } = board;
  const { judgements, summary, error, retry } = useReview(game, 0);
  const frames = useCall("play", { kind: "frames", game }).reply?.frames;
  const [at, setAt] = useState(0);
  const showMe = useShowMe(at);
  const [judgement, frame] = [judgements[at - 1], showMe.scene?.frame ?? frames?.[at]];
  const drawing = showMe.scene ? { marks: showMe.scene.marks } : judgement && judgementMarks(judgement);
  const drawn = judgement && frame && { position: frame.position, last: frame.last?.square, ...drawing };
  return (
    <Layout board={board} drawn={drawn}>
      <p class="muted">{endText(board)}</p>
      <h2>{t("teacher-moments")}</h2>
      {error !== undefined && <ErrorNote error={error} retry={retry} />}
      {!summary && !error && (
        <Progress
          value={judgements.filter(Boolean).length}
          max={judgements.length}
          label={t("coach-thinking")}
        />
      )}
      {summary?.moments.length === 0 && <p class="muted">{t("teacher-moments.none")}</p>}
      <div class="rows">
        {summary?.moments.map((move) => {
          const made = judgements[move - 1];
          return (
            made && (
              <button
                key={move}
                type="button"
                class="row"
                aria-pressed={move === at}
                onClick={() => setAt(move === at ? 0 : move)}
              >
                <Disc color={made.color} />
                <span class="row-words">
                  {t("teacher-moments.move", { move, name: seatName(players[made.color]) })}
                </span>
                <GradeChip judgement={made} />
              </button>
            )
          );
        })}
      </div>
      {judgement && (
        <Verdict judgement={judgement} before={upTo(game, at - 1)} showMe={showMe} isMine={false} />
      )}
      {game.moves && (
        <div class="cluster">
          <Button
            small
            icon="present"
            href={`${presentLink(game, at ? at - 1 : judgements.length)}&class=${id}`}
          >
            {t(at ? "teacher-moments.ask" : "teach-present")}
          </Button>
          <Button small icon="chart" href={`${href("review")}${gameQuery(game)}&move=${at}`}>
            {t("teacher-moments.review")}
          </Button>
        </div>
      )}
    </Layout>
  );
}
