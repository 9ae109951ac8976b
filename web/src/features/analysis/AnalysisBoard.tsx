import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Frame, Square } from "@/api/types";
import { useCall } from "@/api/useCall";
import { href } from "@/app/router";
import { Slot } from "@/app/Slot";
import { BoardLayout } from "@/board/BoardLayout";
import { studyFacing } from "@/board/FacingButtons";
import { PlayBoard } from "@/board/PlayBoard";
import { Tally } from "@/board/Tally";
import { scoreMarks, useScores } from "@/coaching/useScores";
import { t } from "@/i18n";
import { useLiveOnline } from "@/online/useLiveOnline";
import { StudyBar } from "@/openings/StudyBar";
import { PlaySheet } from "@/setup/PlaySheet";
import { PositionEditor } from "@/setup/PositionEditor";
import { presentLink } from "@/slides/link";
import { setting } from "@/storage/settings";
import type { Study } from "@/storage/studies";
import { Button, ErrorNote, Note, Page, Spinner, Tool, Toolbar, useShortcuts } from "@/ui";
import { BestLine } from "./BestLine";
import { KeepSheet, RenameSheet } from "./naming";
import { type Edit, lineThrough, newStudy, walk } from "./study";
import { Variations } from "./Variations";

const showScores = setting("analysis-scores", true);
/** Hides the book and the explorer as well as the scores, since each gives the best move away. */
const hideAnswers = setting("analysis-hides-answers", false);

interface AnalysisBoardProps {
  study: Study;
  /** Set when the study is a kept one. */
  kept?: { id: string; name: string };
  onChange: (edit: Edit) => void;
  /** Leaves this study for another. */
  onOpen: (study: Study) => void;
}

export function AnalysisBoard({ study, kept, onChange, onOpen }: AnalysisBoardProps): JSX.Element {
  const { root, path } = study;
  const game = { ...root, moves: path };
  const [mode, setMode] = useState<"edit" | "play" | "keep" | null>(null);
  const close = (): void => setMode(null);
  const isLive = useLiveOnline();
  const { reply: view, error } = useCall("play", { kind: "view", game });
  // The board keeps its picture, or takes the tapped move's, until the next view is here.
  const drawn = useRef<Frame>(undefined);
  drawn.current = view ?? drawn.current;
  const hasScores = showScores.value && !hideAnswers.value;
  const isEngineOn = hasScores && isLive === false && mode !== "edit";
  const scoring = useScores(isEngineOn && view?.turn ? game : null);

  const goTo = (moves: string): void => onChange((now) => walk(now, moves));
  const line = lineThrough(study);
  const steps = { first: "", previous: path.slice(0, -2), next: line.slice(0, path.length + 2), last: line };
  const keys = { Home: steps.first, ArrowLeft: steps.previous, ArrowRight: steps.next, End: steps.last };
  useShortcuts(
    mode ? {} : Object.fromEntries(Object.entries(keys).map(([key, moves]) => [key, () => goTo(moves)])),
  );

  const frame = drawn.current;
  if (error)
    return <Broken error={error} onNew={() => onOpen(newStudy({ size: 8, start: "standard", moves: "" }))} />;
  if (!frame) return <Spinner />;
  if (mode === "edit") {
    return <PositionEditor first={frame.position} onDone={(next) => onOpen(newStudy(next))} close={close} />;
  }

  const play = (square: Square): void => {
    const move = view?.legal.find((legal) => legal.square === square);
    if (!move) return;
    drawn.current = move.after;
    goTo(path + square);
  };
  const board = (
    <PlayBoard
      frame={frame}
      view={view}
      facing={studyFacing.value}
      marks={scoreMarks(scoring.scores)}
      onMove={({ square }) => play(square)}
    />
  );
  const under = (
    <div class="analysis-steps needs-room">
      <Tally discs={frame.discs} turn={frame.turn} />
      <div dir="ltr">
        {(["first", "previous", "next", "last"] as const).map((step) => (
          <Button
            key={step}
            icon={step}
            repeats
            label={t(`analysis-${step}`)}
            disabled={steps[step] === path}
            onClick={() => goTo(steps[step])}
          />
        ))}
      </div>
    </div>
  );
  return (
    <BoardLayout title={kept?.name ?? t("nav-analysis")} board={board} under={under}>
      <Toolbar>
        <Tool
          icon="chart"
          pressed={hasScores}
          onClick={() => {
            showScores.value = !hasScores;
            hideAnswers.value = false;
          }}
        >
          {t("analysis-scores")}
        </Tool>
        <Tool icon="edit" onClick={() => setMode("edit")}>
          {t("analysis-edit")}
        </Tool>
        <Tool icon="play" disabled={!view?.turn || isLive} onClick={() => setMode("play")}>
          {t("analysis-play")}
        </Tool>
        <Tool icon="star" onClick={() => setMode("keep")}>
          {t(kept ? "analysis-rename" : "analysis-keep")}
        </Tool>
        <Tool icon="games" href={href("analysis", "kept")}>
          {t("analysis-shelf")}
        </Tool>
      </Toolbar>
      {isLive && <Note icon="online">{t("coach-off-online")}</Note>}
      {(isEngineOn || !frame.turn) && (
        <BestLine
          frame={frame}
          outcome={view?.outcome}
          scoring={scoring}
          onWalk={(moves) => goTo(path + moves)}
        />
      )}
      <div class="analysis-teaching">
        <Button
          small
          icon="eye"
          onClick={() => {
            hideAnswers.value = !hideAnswers.value;
          }}
        >
          {t(hideAnswers.value ? "analysis-answers.show" : "analysis-answers")}
        </Button>
        <Button small icon="present" href={presentLink({ ...root, moves: line }, path.length / 2)}>
          {t("teach-present")}
        </Button>
      </div>
      <StudyBar game={game} />
      <Slot name="position" props={{ game, look: "button" }} />
      <Variations study={study} name={kept?.name} onChange={onChange} />
      {isLive === false && !hideAnswers.value && (
        <Slot name="analysis-panel" props={{ game, onMove: play }} />
      )}
      {mode === "play" && view && <PlaySheet view={view} close={close} />}
      {mode === "keep" && !kept && <KeepSheet study={study} position={frame.position} close={close} />}
      {mode === "keep" && kept && <RenameSheet {...kept} close={close} />}
    </BoardLayout>
  );
}

function Broken({ error, onNew }: { error: unknown; onNew: () => void }): JSX.Element {
  return (
    <Page title={t("nav-analysis")}>
      <ErrorNote error={error} />
      <Button kind="primary" onClick={onNew}>
        {t("analysis-new")}
      </Button>
    </Page>
  );
}
