import "./pictures.css";
import type { JSX } from "preact";
import type { ClassWork, TaskMark } from "@/api/types";
import { t } from "@/i18n";
import { Emblem, PuzzleEmblem } from "@/scenery/Emblem";
import { Portrait } from "@/setup/Portrait";
import { Icon, type IconName } from "@/ui";
import { opponentOf } from "./work";

export function WorkPicture({ work }: { work: ClassWork }): JSX.Element {
  return (
    <span class="work-picture" data-kind={work.kind}>
      {work.kind === "lesson" && <Emblem lesson={work.lesson} />}
      {work.kind === "own" && <Icon name="class" />}
      {work.kind === "puzzles" &&
        (work.theme ? <PuzzleEmblem theme={work.theme} /> : <Icon name="puzzles" />)}
      {work.kind === "opponent" && <Portrait level={opponentOf(work.level)} />}
    </span>
  );
}

const SIGNS: Record<TaskMark, IconName> = { first: "star", later: "check", failed: "close" };

/** Each mark has a sign and a shape of its own, so that colour is never all. */
export function MarkSign({ mark }: { mark?: TaskMark }): JSX.Element {
  return (
    <span
      class="task-mark"
      data-mark={mark ?? "none"}
      role="img"
      aria-label={t(`class-mark.${mark ?? "none"}`)}
    >
      {mark && <Icon name={SIGNS[mark]} />}
    </span>
  );
}

/** A name's first letter, on a colour that is the same wherever the name stands. */
export function Initial({ name }: { name: string }): JSX.Element {
  const letters = [...name];
  const hue = letters.reduce((sum, letter) => (31 * sum + (letter.codePointAt(0) ?? 0)) % 359, 7);
  return (
    <span class="initial" style={{ "--hue": hue }} aria-hidden="true">
      {letters[0]}
    </span>
  );
}
