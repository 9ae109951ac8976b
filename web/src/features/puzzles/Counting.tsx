import "./drills.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call } from "@/api/call";
import { reportError } from "@/api/errors";
import type { Color, CountingView, Frame } from "@/api/types";
import { useAsync } from "@/api/useCall";
import { href } from "@/app/router";
import { BoardLayout } from "@/board/BoardLayout";
import { Disc } from "@/board/Disc";
import { type Mark, opposite, sideToMove } from "@/board/geometry";
import { numbered, playBack } from "@/board/playback";
import { playSound } from "@/board/sounds";
import { Tally } from "@/board/Tally";
import { ExerciseBoard } from "@/exercise/ExerciseBoard";
import { Answer, Bar, Panel } from "@/exercise/Panel";
import { t } from "@/i18n";
import { number, sideName, signed } from "@/i18n/format";
import { readCounting, recordCount } from "@/progress/drills";
import { showCoordinates } from "@/storage/preferences";
import { Button } from "@/ui";
import { countIn, ScoreField } from "./ScoreField";
import { Waiting } from "./Waiting";

/** Lines to count, one after another. The last answer's time picks the next, so a reload shows the same. */
export function Counting(): JSX.Element {
  const [round, setRound] = useState(0);
  const { value, error, retry } = useAsync(
    async (signal) => {
      const { length, updatedAt } = await readCounting();
      return call("learn", { kind: "counting", length, seed: updatedAt >>> 0 }, signal);
    },
    [round],
  );
  if (!value) return <Waiting error={error} retry={retry} />;
  return <OneLine key={round} line={value} onNext={() => setRound(round + 1)} />;
}

function OneLine({ line, onNext }: { line: CountingView; onNext: () => void }): JSX.Element {
  const { start, frames, longest } = line;
  const color = sideToMove(start.position);
  const { discs } = frames.at(-1) ?? start;
  const total = discs.black + discs.white;
  const [typed, setTyped] = useState("");
  const [said, setSaid] = useState<number>();
  const [played, setPlayed] = useState(0);
  const [replays, setReplays] = useState(0);
  const guess = countIn(typed, total);
  const isRight = said === discs[color];

  const check = (): void => {
    if (guess === undefined || said !== undefined) return;
    setSaid(guess);
    playSound(guess === discs[color] ? "end" : "refuse");
    void recordCount(frames.length, guess === discs[color], longest);
  };
  useEffect(() => {
    if (said === undefined) return;
    const work = new AbortController();
    // The first position comes first, so that the first move is seen to be made.
    playBack([start, ...frames], (count) => setPlayed(count - 1), work.signal).catch(reportError);
    return () => work.abort();
  }, [said, replays]);

  const frame = frames[played - 1] ?? start;
  const marks = numbered(frames).map(
    (mark, at): Mark => (at < played ? mark : { ...mark, tone: frames[at]?.last?.color }),
  );
  // It takes no move, but is a grid, so that a screen reader can walk it.
  const board = (
    <ExerciseBoard frame={frame} onSquare={() => {}} marks={marks} coordinates={showCoordinates.value} />
  );
  const bar = (
    <Bar
      back={href("puzzles")}
      backLabel={t("puzzles-all")}
      title={t("drill-counting")}
      detail={t("counting-length", { count: frames.length })}
    >
      <Tally discs={frame.discs} />
    </Bar>
  );
  const sides = { side: sideName(color), other: sideName(opposite(color)) };
  return (
    <BoardLayout title={t("drill-counting")} board={board} under={bar}>
      {said === undefined ? (
        <Panel
          phase="asking"
          actions={
            <Button
              kind={guess === undefined ? "plain" : "primary"}
              disabled={guess === undefined}
              onClick={check}
            >
              {t("counting-check")}
            </Button>
          }
        >
          <p>{t("counting-task", { side: sides.side, count: frames.length })}</p>
          <ol class="visually-hidden">
            {frames.map(
              ({ last }) => last && <li key={last.square}>{`${sideName(last.color)} ${last.square}`}</li>,
            )}
          </ol>
          <ScoreField
            color={color}
            now={start.discs[color]}
            total={total}
            typed={typed}
            onType={setTyped}
            onEnter={check}
          />
          <p class="counting-tip">{t("counting-tip", sides)}</p>
        </Panel>
      ) : (
        <Panel
          phase="solved"
          actions={
            <>
              <Button icon="refresh" label={t("counting-replay")} onClick={() => setReplays(replays + 1)} />
              <Button kind="primary" onClick={onNext}>
                {t("mistakes-next")}
              </Button>
            </>
          }
        >
          <Answer right={isRight}>
            {isRight ? t("counting-right") : t("counting-wrong", { said })}{" "}
            {t("counting-score", { ...sides, own: discs[color], theirs: discs[opposite(color)] })}
          </Answer>
          <Sum color={color} frames={[start, ...frames]} played={played} />
        </Panel>
      )}
    </BoardLayout>
  );
}

/** The count of one side, with what each move adds or takes away. Those that are played stand out. */
function Sum({ color, frames, played }: { color: Color; frames: Frame[]; played: number }): JSX.Element {
  const counts = frames.map(({ discs }) => discs[color]);
  return (
    <p class="counting-sum" dir="ltr">
      <Disc color={color} />
      {counts.map((count, at) => {
        const change = count - (counts[at - 1] ?? 0);
        return (
          <b key={at} data-change={at > 0 && Math.sign(change)} data-played={at <= played}>
            {at > 0 ? signed(change) : number(count)}
          </b>
        );
      })}
      <b>= {number(counts.at(-1) ?? 0)}</b>
    </p>
  );
}
