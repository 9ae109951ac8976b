import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Frame, GameView, IllegalMove, LegalMove, Square } from "@/api/types";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { showCoordinates, showLegal, showStable } from "@/storage/preferences";
import { announce } from "@/ui";
import { Board, type BoardProps } from "./Board";
import { opposite, sideToMove } from "./geometry";
import { explainRefusal } from "./refusal";
import { playSound } from "./sounds";

interface PlayBoardProps extends Omit<BoardProps, "position" | "last" | "legal" | "onSquare"> {
  frame: Frame;
  /** The moves on offer. While it is null, or belongs to another position, taps do nothing. */
  view?: GameView | null;
  /** The view only tells what to draw, since it is not the player's turn. */
  locked?: boolean;
  /** Lies over the board. */
  cover?: ComponentChildren;
  onMove: (move: LegalMove) => void;
  /** Gets the sentence that says why a square was refused; screen readers have already heard it. */
  onRefuse?: (text: string) => void;
}

/** A board to play on, with the player's settings, sounds and announcements. */
export function PlayBoard({
  frame,
  view: given,
  locked,
  cover,
  onMove,
  onRefuse,
  ...board
}: PlayBoardProps): JSX.Element {
  const { position, last } = frame;
  const known = given?.position === position ? given : null;
  const view = locked ? null : known;
  const [refused, setRefused] = useState<{ position: string; square: Square; reason: IllegalMove }>();
  const stable = useRef<Square[]>([]);
  const isNewMove = useNarration(frame, () => setRefused(undefined));
  // A stable disc stays so after any move, which keeps the signs steady while the next view is on its way.
  if (known || !isNewMove) stable.current = known?.stable ?? [];

  const onSquare = (square: Square): void => {
    const move = view?.legal.find((legal) => legal.square === square);
    const reason = view?.illegal[square];
    if (move) {
      onMove(move);
    } else if (reason) {
      const { text } = explainRefusal(square, reason, sideToMove(position));
      setRefused({ position, square, reason });
      playSound("refuse");
      announce(text);
      onRefuse?.(text);
    }
  };

  const refusal =
    refused?.position === position
      ? explainRefusal(refused.square, refused.reason, sideToMove(position))
      : null;
  return (
    <div class="play-board">
      <Board
        showLegal={showLegal.value}
        coordinates={showCoordinates.value}
        stable={showStable.value ? stable.current : []}
        {...board}
        position={position}
        last={last?.square}
        legal={view?.legal}
        onSquare={onSquare}
        repeats={!view}
        marks={[...(board.marks ?? []), ...(refusal?.marks ?? [])]}
        arrows={[...(board.arrows ?? []), ...(refusal?.arrows ?? [])]}
      />
      {isNewMove && last?.passed && (
        <p key={position} class="board-flash" aria-hidden="true">
          {t("board-pass-flash", { side: sideName(opposite(last.color)) })}
        </p>
      )}
      {cover}
    </div>
  );
}

/** Sounds and announces each new move, and tells whether `frame` came by one. */
function useNarration({ position, last, discs }: Frame, onChange: () => void): boolean {
  const total = discs.black + discs.white;
  const seen = useRef({ position, total, isNewMove: false });
  if (seen.current.position !== position) {
    seen.current = { position, total, isNewMove: total === seen.current.total + 1 };
  }
  const { isNewMove } = seen.current;
  useLayoutEffect(() => {
    onChange();
    if (!isNewMove || !last) return;
    const [side, other] = [sideName(last.color), sideName(opposite(last.color))];
    playSound("place", last.flips.length);
    announce(t("board-moved", { side, square: last.square, count: last.flips.length }));
    if (!last.passed) return;
    playSound("pass");
    announce(t("board-passed", { side: other, other: side }));
  }, [position]);
  return isNewMove;
}
