import "./wall.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { ClassBoard, ClassSeat, ClassWall, Color } from "@/api/types";
import { href } from "@/app/router";
import { Board } from "@/board/Board";
import { ClockFace } from "@/board/ClockFace";
import { Disc } from "@/board/Disc";
import { useAsTeacher } from "@/classes/teacher";
import { t } from "@/i18n";
import { levelName, number } from "@/i18n/format";
import type { Polled } from "@/online/polling";
import { Icon } from "@/ui";
import { useCountdown } from "@/ui/countdown";
import { Screen } from "./Screen";
import { CutOff, Unopened } from "./Unopened";

export interface Round {
  /** The class's. */
  id: string;
  /** Without it, always the latest. */
  round?: number;
}

export function useWall({ id, round }: Round): Polled<ClassWall> {
  return useAsTeacher(id, round ? `/wall?round=${round}` : "/wall");
}

export function roundTitle({ round }: ClassWall): string {
  return round > 0 ? t("teacher-round", { round }) : t("teacher-tab.games");
}

/** All of a round's boards at once, as large as the window lets them be. */
export function WallScreen(shown: Round): JSX.Element {
  const { view: wall, isCutOff, refusal } = useWall(shown);
  if (!wall) return <Unopened isCutOff={isCutOff} refusal={refusal} />;
  return (
    <Screen title={roundTitle(wall)} back={href("classes", shown.id, "games")}>
      {isCutOff && <CutOff />}
      <Boards id={shown.id} wall={wall} from={shown.round ?? "now"} />
    </Screen>
  );
}

/** `from` is the projector's wall to go back to. */
export function Boards({
  id,
  wall,
  from,
}: {
  id: string;
  wall: ClassWall;
  from?: number | "now";
}): JSX.Element {
  const rows = Math.max(1, Math.round(Math.sqrt(wall.boards.length / 2.4)));
  return (
    <div class="teacher-wall" style={{ "--rows": rows, "--columns": Math.ceil(wall.boards.length / rows) }}>
      {wall.boards.map((board) => (
        <a
          key={board.id}
          class="card"
          href={href("classes", id, "wall", wall.round, board.id) + (from ? `?from=${from}` : "")}
        >
          <Side board={board} color="black" />
          <Board position={board.position} last={board.last} diagram />
          <Side board={board} color="white" />
          {board.status !== "playing" && (
            <span class="chip">{board.result?.winner ? t("teacher-moments") : endText(board)}</span>
          )}
        </a>
      ))}
    </div>
  );
}

export function seatName({ name, level }: ClassSeat): string {
  return level ? levelName(level) : name || t("teacher-removed-pupil");
}

export function endText({ result, players }: ClassBoard): string {
  if (!result) return t("teacher-stopped");
  return result.winner ? t("play-won", { name: seatName(players[result.winner]) }) : t("play-draw");
}

export function Side({ board, color }: { board: ClassBoard; color: Color }): JSX.Element {
  const { players, status, turn, discs, clock, result } = board;
  const [seat, isPlaying] = [players[color], status === "playing"];
  const isRunning = isPlaying && clock?.running === color;
  const heardAt = useMemo(() => performance.now(), [clock]);
  const left = useCountdown(clock?.left_ms[color] ?? 0, isRunning ? heardAt : null);
  return (
    <p class="teacher-side" data-active={isPlaying && turn === color}>
      <Disc color={color} />
      <span class="teacher-seat">
        <bdi>{seatName(seat)}</bdi>
      </span>
      {result?.winner === color && (
        <span role="img" aria-label={t("teacher-winner")}>
          <Icon name="trophy" />
        </span>
      )}
      {isPlaying && !seat.connected && (
        <span role="img" aria-label={t("online-away")} title={t("online-away")}>
          <Icon name="offline" />
        </span>
      )}
      {clock && isPlaying && <ClockFace left={left} isRunning={isRunning} />}
      <b>{number(discs[color])}</b>
    </p>
  );
}
