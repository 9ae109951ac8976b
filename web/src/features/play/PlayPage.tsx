import { restore } from "@/session/current";
import "@/scoresheet/messages.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Color, Frame, Size } from "@/api/types";
import { media } from "@/app/appearance";
import { Lazy, Slot } from "@/app/Slot";
import { BoardLayout } from "@/board/BoardLayout";
import { Counters } from "@/board/Counters";
import { PlayBoard } from "@/board/PlayBoard";
import { t } from "@/i18n";
import { number, playerName } from "@/i18n/format";
import { MoveList } from "@/scoresheet/MoveList";
import { playing, redo, undo } from "@/session";
import { hint, isHintPending } from "@/session/hint";
import { isCharacter } from "@/session/opponents";
import { computerOf } from "@/session/options";
import { Portrait } from "@/setup/Portrait";
import type { Player, SavedGame } from "@/storage/games";
import { showNumbers } from "@/storage/preferences";
import { Tool, Toolbar, toast, useShortcuts } from "@/ui";
import { GameMenu } from "./GameMenu";
import { parts } from "./parts";
import { Result } from "./Result";
import { Status } from "./Status";

const hasRoomForStage = media("(min-aspect-ratio: 5 / 4) and (min-width: 56rem) and (min-height: 41rem)");

export default function PlayPage(): JSX.Element {
  const [sheet, setSheet] = useState<"new" | "menu" | null>(null);
  const close = (): void => setSheet(null);
  const giveUp = (): void => {
    close();
    toast(t("app-page-failed-advice"));
  };
  useLayoutEffect(() => void restore(), []);
  useShortcuts({ KeyU: undo, KeyR: redo, KeyH: hint, KeyN: () => setSheet("new") });

  const game = playing.game.value;
  const frame = useFrame();
  const canHint = playing.isMyTurn.value && !isHintPending.value;
  return (
    <BoardLayout
      title={t("nav-play")}
      fitted
      board={<GameBoard frame={frame ?? emptyFrame(game?.game.size ?? 8)} />}
      under={frame && game ? <GameCounters frame={frame} game={game} /> : <div class="counters" />}
    >
      {hasRoomForStage.value && (
        <div class="stage-room">{game && frame && <Lazy part={parts.stage} props={{ game }} quiet />}</div>
      )}
      <div class="play-messages">
        {game?.result && <Result game={game} result={game.result} />}
        <div class="play-panel">
          <Slot name="play-panel" props={{}} />
        </div>
        <Status />
        {game && playing.movesMade.value > 1 && (
          <Lazy part={parts.opening} props={{ game: game.game }} quiet />
        )}
      </div>
      <MoveList
        moves={playing.frames.value.flatMap(({ last }) => last ?? [])}
        made={playing.movesMade.value}
        dealt={game?.game.dealt}
        empty={t("play-keys")}
      />
      <Toolbar>
        <Tool icon="undo" repeats={!game?.clock} disabled={playing.undoTarget.value === null} onClick={undo}>
          {t("play-undo")}
        </Tool>
        {game?.clock ? (
          <Lazy part={parts.pauseTool} props={{}} quiet />
        ) : (
          <Tool icon="redo" repeats disabled={playing.redoTarget.value === null} onClick={redo}>
            {t("play-redo")}
          </Tool>
        )}
        <Tool icon="hint" disabled={!canHint} onClick={hint}>
          {t("play-hint")}
        </Tool>
        <Tool icon="plus" onClick={() => setSheet("new")}>
          {t("play-new")}
        </Tool>
        <Tool icon="more" onClick={() => setSheet("menu")}>
          {t("play-menu")}
        </Tool>
      </Toolbar>
      {sheet === "new" && <Lazy part={parts.newGame} props={{ close }} quiet onFail={giveUp} />}
      {sheet === "menu" && game && <GameMenu game={game} close={close} />}
    </BoardLayout>
  );
}

/** While another tab's move is being fetched the board keeps its picture, but never that of another game. */
function useFrame(): Frame | null {
  const id = playing.game.value?.id;
  const drawn = useRef<{ id?: string; frame: Frame | null }>({ frame: null });
  const earlier = drawn.current.id === id ? drawn.current.frame : null;
  drawn.current = { id, frame: playing.frame.value ?? earlier };
  return playing.overlay.value?.frame ?? drawn.current.frame;
}

function emptyFrame(size: Size): Frame {
  return {
    size,
    position: `${"-".repeat(size * size)} X`,
    turn: null,
    discs: { black: 0, white: 0 },
    last: null,
  };
}

function GameBoard({ frame }: { frame: Frame }): JSX.Element {
  const { marks, arrows, frame: shown } = playing.overlay.value ?? {};
  return (
    <PlayBoard
      frame={frame}
      view={playing.view.value}
      locked={!playing.isMyTurn.value || shown !== undefined}
      cover={playing.isPaused.value && <Lazy part={parts.paused} props={{}} quiet />}
      marks={marks}
      arrows={arrows}
      onMove={(move) => playing.play(move)}
      onRefuse={(text) => {
        playing.notice.value = { text, kind: "refusal" };
      }}
    />
  );
}

function GameCounters({ frame, game }: { frame: Frame; game: SavedGame }): JSX.Element {
  const turn = game.result ? null : frame.turn;
  const detail = (color: Color): ComponentChildren => {
    const { level, me } = game.players[color];
    if (game.clock) return <Lazy part={parts.time} props={{ color }} quiet />;
    if (game.result?.winner === color) return t("play-winner");
    if (level) return playing.isThinking.value ? t("play-thinking") : strengthText(game.players[color]);
    return turn === color ? t(me ? "play-your-turn" : "board-to-move") : "";
  };
  const computer = computerOf(game);
  return (
    <Counters
      frame={{ discs: frame.discs, turn }}
      names={{ black: playerName(game, "black"), white: playerName(game, "white") }}
      details={{ black: detail("black"), white: detail("white") }}
      faces={computer ? { [computer.color]: <Portrait level={computer.level} /> } : {}}
    />
  );
}

function strengthText({ level, rating }: Player): string {
  if (typeof level === "number") return t("play-level", { level });
  if (level && isCharacter(level)) return t("play-level.above");
  return rating && showNumbers.value
    ? t("play-rating", { rating: number(rating, { useGrouping: false }) })
    : "";
}
