import type { JSX } from "preact";
import type { GameSpec } from "@/api/types";
import { FacingButtons } from "@/board/FacingButtons";
import OpeningLine from "./OpeningLine";

/** Beside a board for study: the opening's name, and the buttons that turn the board. */
export function StudyBar(props: { game: GameSpec; moves?: number }): JSX.Element {
  return (
    <div class="study-bar">
      <OpeningLine {...props} />
      <FacingButtons />
    </div>
  );
}
