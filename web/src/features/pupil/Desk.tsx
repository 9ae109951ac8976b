import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassAssignment, PupilGame } from "@/api/types";
import { useAsync } from "@/api/useCall";
import { findPage } from "@/app/features";
import { href } from "@/app/router";
import { Disc } from "@/board/Disc";
import type { Membership } from "@/classes/membership";
import { isAddressLent } from "@/classes/moving";
import { marksOf } from "@/classes/outbox";
import { Initial, MarkSign, WorkPicture } from "@/classes/pictures";
import { leave, useViewOf } from "@/classes/pupil";
import { useClasses } from "@/classes/teacher";
import { lessonOf, opponentOf, workTitle } from "@/classes/work";
import { t } from "@/i18n";
import { levelName } from "@/i18n/format";
import { hasCode } from "@/online/requests";
import { dayAt } from "@/progress/progress";
import { Prospect } from "@/scenery/Prospect";
import { Button, Empty, Icon, Note, Row, Sheet, Spinner, useTitle } from "@/ui";
import { Pressable } from "@/ui/Button";
import { resumeLink } from "./assigned";
import { meet } from "./challenges";
import { MoveSheet } from "./Moving";

/** A pupil's own page: their game, the teacher's board, and their assignments. */
export function Desk({ pupil }: { pupil: Membership }): JSX.Element {
  useTitle(pupil.className);
  const { view, isCutOff, refusal } = useViewOf(pupil);
  const [sheet, setSheet] = useState<"leave" | "move" | null>(null);
  const close = (): void => setSheet(null);
  const teaches = Boolean(useClasses().value?.length);
  useFetchedAhead(pupil);
  const inOrder = [...pupil.assignments].sort(
    (a, b) =>
      Number(isDone(pupil, a)) - Number(isDone(pupil, b)) || dayAt(b.created_ms) - dayAt(a.created_ms),
  );
  const isGone = hasCode(refusal, "no-class");
  return (
    <div class="page">
      <div class="pupil-head">
        <Initial name={pupil.name} />
        <div>
          <h1>
            <bdi>{pupil.name}</bdi>
          </h1>
          <p class="small muted">
            <bdi>{pupil.className}</bdi>
          </p>
        </div>
        <Button small onClick={() => setSheet("leave")}>
          {t("class-leave.open")}
        </Button>
      </div>
      {isCutOff && (
        <Note tone="warn" icon="offline">
          <p>{t(pupil.tries.length > 0 ? "class-cut-off.waiting" : "class-cut-off")}</p>
          {isAddressLent() && (
            <Button kind="quiet" small onClick={() => setSheet("move")}>
              {t("class-moved")}
            </Button>
          )}
        </Note>
      )}
      {isGone && (
        <Empty icon="class" text={t("class-gone")}>
          <Button kind="primary" onClick={leave}>
            {t("class-leave.do")}
          </Button>
        </Empty>
      )}
      {view?.game && !view.game.is_over && <GameCard game={view.game} />}
      {view?.show && (
        <Button kind="primary" icon="present" href={href("follow")}>
          {t("class-follow")}
        </Button>
      )}
      {!isGone && inOrder.map((one) => <WorkCard key={one.id} pupil={pupil} assignment={one} />)}
      {view?.game?.is_over && <GameCard game={view.game} />}
      {inOrder.length === 0 && !view && !isCutOff && !isGone && <Spinner />}
      {view?.assignments.length === 0 && !view.game && !view.show && (
        <Prospect land="garden" pose="cheer" title={t("class-joined")} text={t("class-joined.about")} />
      )}
      <div class="rows">
        {teaches && <Row icon="class" title={t("class-teaching")} href={href("classes")} />}
      </div>
      {sheet === "move" && <MoveSheet close={close} />}
      <Sheet
        open={sheet === "leave"}
        title={t("class-leave")}
        onClose={close}
        footer={
          <Button kind="primary" onClick={leave}>
            {t("class-leave")}
          </Button>
        }
      >
        <p>{t("class-leave.about", { name: pupil.name })}</p>
      </Sheet>
    </div>
  );
}

/** Plain HTTP allows no offline copy, so what the assignments need is fetched while there is a connection. */
function useFetchedAhead(pupil: Membership): void {
  const own = pupil.assignments.filter(({ work }) => work.kind === "own");
  useAsync((signal) => Promise.all(own.map((one) => lessonOf(pupil, one, signal))), [own.at(-1)?.id]);
  useAsync(async () => findPage("play")?.load(), []);
}

function isDone(pupil: Membership, assignment: ClassAssignment): boolean {
  const isGame = assignment.work.kind === "opponent";
  return marksOf(pupil, assignment).every((mark) => mark && !(isGame && mark === "failed"));
}

function WorkCard({ pupil, assignment }: { pupil: Membership; assignment: ClassAssignment }): JSX.Element {
  const { work, tasks } = assignment;
  const marks = marksOf(pupil, assignment);
  const way =
    work.kind === "opponent"
      ? { onClick: () => void meet(pupil, assignment, opponentOf(work.level)) }
      : { href: resumeLink(pupil, assignment) };
  const done = isDone(pupil, assignment);
  return (
    <Pressable class={done ? "card pupil-work pupil-done" : "card pupil-work"} {...way}>
      <WorkPicture work={work} />
      <span class="row-words">
        <bdi>{workTitle(work)}</bdi>
        <span class="pupil-marks">
          {tasks.map(({ id }, index) => (
            <MarkSign key={id} mark={marks[index]} />
          ))}
        </span>
      </span>
      <span class="pupil-go">
        <Icon name={done ? "check" : "forward"} />
      </span>
    </Pressable>
  );
}

function GameCard({ game: { id, color, opponent, level, is_over } }: { game: PupilGame }): JSX.Element {
  return (
    <a class={is_over ? "card pupil-work pupil-done" : "card pupil-work"} href={href("online", id)}>
      <span class="work-picture">
        <Disc color={color} />
      </span>
      <span class="row-words">
        {t(is_over ? "class-game.over" : "class-game")}
        <small>{t("class-game.against", { name: level ? levelName(level) : opponent })}</small>
      </span>
      <span class="pupil-go">
        <Icon name={is_over ? "check" : "forward"} />
      </span>
    </a>
  );
}
