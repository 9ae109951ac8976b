import "@/board/room.css";
import "./position-editor.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ApiError, call } from "@/api/call";
import { reportError } from "@/api/errors";
import type { Color, GameSpec, Position, Size, Square } from "@/api/types";
import { Board } from "@/board/Board";
import { BoardLayout } from "@/board/BoardLayout";
import { Disc } from "@/board/Disc";
import { studyFacing } from "@/board/FacingButtons";
import { pointOf, sideToMove, widthOf } from "@/board/geometry";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { Button, Note, Segmented, useBackCloses } from "@/ui";

const CELLS = { black: "X", white: "O", empty: "-" } as const;
const COLORS: Color[] = ["black", "white"];

interface EditorProps {
  first: Position;
  onDone: (game: GameSpec) => void;
  close: () => void;
}

/** Sets up a position by tapping, or from a pasted board string. It needs `analysis.ftl`. */
export function PositionEditor({ first, onDone, close }: EditorProps): JSX.Element {
  useBackCloses(close);
  const [position, setPosition] = useState(first);
  const [brush, setBrush] = useState<keyof typeof CELLS>("black");
  const [typed, setTyped] = useState<{ text: string; isBad: boolean } | null>(null);
  const size = widthOf(position) as Size;
  const game: GameSpec = { size, start: "standard", moves: "" };
  const show = (next: Position): void => {
    setPosition(next);
    setTyped(null);
  };
  const paint = (square: Square): void => {
    const { x, y } = pointOf(square);
    const at = y * size + x;
    const cell = position[at] === CELLS[brush] ? CELLS.empty : CELLS[brush];
    show(position.slice(0, at) + cell + position.slice(at + 1));
  };
  const firstOf = async (wanted: GameSpec): Promise<Position> => {
    const { game: read, position: settled } = await call("play", { kind: "view", game: wanted });
    return read.setup ?? settled;
  };
  const restart = (next: Size): void => void firstOf({ ...game, size: next }).then(show, reportError);
  const paste = (text: string): void => {
    setTyped({ text, isBad: false });
    firstOf({ ...game, setup: text }).then(setPosition, (error: unknown) => {
      if (!(error instanceof ApiError)) return reportError(error);
      setTyped((now) => (now?.text === text ? { text, isBad: true } : now));
    });
  };
  const finish = async (): Promise<void> => {
    onDone((await call("play", { kind: "view", game: { ...game, setup: position } })).game);
    close();
  };

  const side = (color: Color): { value: Color; label: JSX.Element } => ({
    value: color,
    label: (
      <>
        <Disc color={color} /> {sideName(color)}
      </>
    ),
  });
  const brushes = [...COLORS.map(side), { value: "empty" as const, label: t("analysis-brush-empty") }];
  return (
    <BoardLayout
      title={t("analysis-edit.title")}
      board={<Board position={position} facing={studyFacing.value} onSquare={paint} repeats />}
      under={
        <div class="needs-room">
          <Segmented
            label={t("analysis-brush")}
            hideLabel
            value={brush}
            options={brushes}
            onChange={setBrush}
          />
        </div>
      }
    >
      <div class="editor-turn">
        <span class="control-label" aria-hidden="true">
          {t("analysis-turn")}
        </span>
        <Segmented
          label={t("analysis-turn")}
          hideLabel
          value={sideToMove(position)}
          options={COLORS.map(side)}
          onChange={(color) => show(position.slice(0, -1) + CELLS[color])}
        />
      </div>
      <div class="editor-buttons editor-exits">
        <Button onClick={close}>{t("app-cancel")}</Button>
        <Button kind="primary" disabled={typed?.isBad} onClick={() => void finish().catch(reportError)}>
          {t("analysis-done")}
        </Button>
      </div>
      <div class="editor-buttons">
        {([8, 6] as const).map((width) => (
          <Button key={width} small onClick={() => restart(width)}>
            {t("analysis-restart", { size: width })}
          </Button>
        ))}
        <Button small onClick={() => show(CELLS.empty.repeat(size * size) + position.slice(-2))}>
          {t("analysis-clear")}
        </Button>
      </div>
      <label>
        <span class="control-label">{t("analysis-text")}</span>
        <textarea
          class="field editor-text"
          dir="ltr"
          rows={3}
          maxLength={1000}
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={typed?.isBad}
          value={typed?.text ?? position}
          onInput={(event) => paste(event.currentTarget.value)}
        />
      </label>
      <div aria-live="polite">{typed?.isBad && <Note tone="bad">{t("analysis-text.bad")}</Note>}</div>
    </BoardLayout>
  );
}
