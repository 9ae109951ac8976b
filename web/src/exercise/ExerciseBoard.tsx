import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Frame } from "@/api/types";
import { Board, type BoardProps } from "@/board/Board";
import { opposite } from "@/board/geometry";
import { playSound } from "@/board/sounds";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { announce } from "@/ui";

/** Unlike `PlayBoard`, it hands over every tap, because a wrong square has its own answer. */
export function ExerciseBoard(props: Omit<BoardProps, "position" | "last"> & { frame: Frame }): JSX.Element {
  const { frame, ...board } = props;
  const { position, last, discs } = frame;
  const total = discs.black + discs.white;
  const before = useRef(total);
  useEffect(() => {
    if (total === before.current + 1) narrate(frame);
    before.current = total;
  }, [position]);
  return (
    <div class="play-board">
      <Board {...board} position={position} last={last?.square} />
      {last?.passed && (
        <p key={position} class="board-flash" aria-hidden="true">
          {t("board-pass-flash", { side: sideName(opposite(last.color)) })}
        </p>
      )}
    </div>
  );
}

function narrate({ last }: Frame): void {
  if (!last) return;
  const [side, other] = [sideName(last.color), sideName(opposite(last.color))];
  playSound("place", last.flips.length);
  announce(t("board-moved", { side, square: last.square, count: last.flips.length }));
  if (last.passed) announce(t("board-passed", { side: other, other: side }));
}
