import "@/scoresheet/messages.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Color, Frame } from "@/api/types";
import { Slot } from "@/app/Slot";
import { Board } from "@/board/Board";
import { BoardLayout } from "@/board/BoardLayout";
import { Counters } from "@/board/Counters";
import { PlayBoard } from "@/board/PlayBoard";
import { t } from "@/i18n";
import { playerName } from "@/i18n/format";
import { MoveList } from "@/scoresheet/MoveList";
import { hint, isHintPending } from "@/session/hint";
import { play, redo, restore, undo } from "@/session/session";
import * as state from "@/session/state";
import type { SavedGame } from "@/storage/games";
import { showCoordinates } from "@/storage/preferences";
import { Tool, Toolbar, useShortcuts } from "@/ui";
import { GameMenu } from "./GameMenu";
import { NewGameSheet } from "./NewGameSheet";
import { Result } from "./Result";
import { Status } from "./Status";

export default function PlayPage(): JSX.Element {
  const [sheet, setSheet] = useState<"new" | "menu" | null>(null);
  const close = (): void => setSheet(null);
  useLayoutEffect(() => void restore(), []);
  useShortcuts({ KeyU: undo, KeyR: redo, KeyH: hint, KeyN: () => setSheet("new") });

  const game = state.currentGame.value;
  // The board keeps its last picture while another game is being opened.
  const drawn = useRef<Frame | null>(null);
  drawn.current = state.overlay.value?.frame ?? state.currentFrame.value ?? drawn.current;
  const frame = drawn.current;
  const canHint = state.isMyTurn.value && !isHintPending.value;
  return (
    <BoardLayout
      title={t("nav-play")}
      board={frame ? <GameBoard frame={frame} /> : <EmptyBoard size={game?.game.size ?? 8} />}
      under={frame && game ? <GameCounters frame={frame} game={game} /> : <div class="play-counters-wait" />}
    >
      <div class="play-messages">
        {game?.result && <Result game={game} result={game.result} />}
        <div class="play-panel">
          <Slot name="play-panel" props={{}} />
        </div>
        <Status />
      </div>
      <MoveList
        moves={state.frames.value.flatMap(({ last }) => last ?? [])}
        made={state.movesMade.value}
        empty={t("play-keys")}
      />
      <Toolbar>
        <Tool icon="undo" repeats disabled={state.undoTarget.value === null} onClick={undo}>
          {t("play-undo")}
        </Tool>
        <Tool icon="redo" repeats disabled={state.redoTarget.value === null} onClick={redo}>
          {t("play-redo")}
        </Tool>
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
      {sheet === "new" && <NewGameSheet close={close} />}
      {sheet === "menu" && game && <GameMenu game={game} close={close} />}
    </BoardLayout>
  );
}

function GameBoard({ frame }: { frame: Frame }): JSX.Element {
  const { marks, arrows, frame: shown } = state.overlay.value ?? {};
  return (
    <PlayBoard
      frame={frame}
      view={state.isMyTurn.value && !shown ? state.currentView.value : null}
      marks={marks}
      arrows={arrows}
      onMove={play}
      onRefuse={(text) => {
        state.notice.value = { text, kind: "refusal" };
      }}
    />
  );
}

function EmptyBoard({ size }: { size: number }): JSX.Element {
  return <Board position={`${"-".repeat(size * size)} X`} coordinates={showCoordinates.value} />;
}

function GameCounters({ frame, game }: { frame: Frame; game: SavedGame }): JSX.Element {
  const turn = game.result ? null : frame.turn;
  const detail = (color: Color): string => {
    const { level, me } = game.players[color];
    if (game.result?.winner === color) return t("play-winner");
    if (level) return state.isThinking.value ? t("play-thinking") : t("play-level", { level });
    return turn === color ? t(me ? "play-your-turn" : "board-to-move") : "";
  };
  return (
    <Counters
      frame={{ discs: frame.discs, turn }}
      names={{ black: playerName(game, "black"), white: playerName(game, "white") }}
      details={{ black: detail("black"), white: detail("white") }}
    />
  );
}
