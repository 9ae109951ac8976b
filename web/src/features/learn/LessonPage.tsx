import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { href, navigate } from "@/app/router";
import { t } from "@/i18n";
import type { Entry } from "@/lessons/catalog";
import { LessonPlayer } from "@/lessons/LessonPlayer";
import { passStep, reachStep, readPlace } from "@/progress/lessons";
import { progress } from "@/progress/progress";
import { ROUTE } from "@/progress/route";
import { TeachMenu } from "@/slides/TeachRows";
import { useStored } from "@/storage/useStored";
import { Spinner } from "@/ui";
import { Companion } from "./Companion";
import { isNewcomer } from "./newcomer";
import { challenge } from "./stops";

/** Opens at the `wanted` step, or else where the lesson was left. */
export function LessonPage({ entry, wanted }: { entry: Entry; wanted: number }): JSX.Element {
  const { id, lesson } = entry;
  const { value: kept } = useStored(
    progress,
    async () => ({ place: await readPlace(id), isDone: Boolean(await progress.get(`lesson/${id}`)) }),
    [id],
  );
  useLayoutEffect(() => {
    if (kept && !wanted) goTo(id, kept.place?.at || 1);
  }, [Boolean(kept), wanted]);
  if (!kept || !wanted) return <Spinner />;
  const at = Math.max(1, Math.min(lesson.step.length, wanted));
  return <Steps entry={entry} at={at} passed={kept.place?.passed ?? []} isDone={kept.isDone} />;
}

function goTo(id: string, step: number): void {
  navigate(`${href("learn", id)}?step=${step}`, { replace: true });
}

function Steps(props: { entry: Entry; at: number; passed: number[]; isDone: boolean }): JSX.Element {
  const { entry, at, passed } = props;
  const [{ id, editor }, total] = [entry, entry.lesson.step.length];
  useEffect(() => {
    if (isNewcomer.value) isNewcomer.value = false;
  }, []);
  const stop = ROUTE.find((one) => one.kind === "lesson" && one.entry === entry);
  return (
    <LessonPlayer
      {...props}
      exit={
        editor
          ? { link: `${editor}?step=${at}`, label: t("app-back") }
          : { link: href("learn"), label: t("learn-all") }
      }
      // A teacher's lesson is not on the path, and has no stars.
      finish={editor ?? (entry.course === "own" ? href("learn") : href("learn", "next"))}
      companion={<Companion stop={stop} total={total} at={at} passed={passed} />}
      // Its author only tries it, which is no progress.
      isDone={props.isDone || Boolean(editor)}
      onReach={() => editor || void reachStep(id, at)}
      tools={<TeachMenu what={{ lesson: id, slide: String(at) }} />}
      onGo={(step) => goTo(id, step)}
      onPass={() => editor || void passStep(id, at, total)}
      onGame={({ game, turn }) => challenge(1, { ...game, color: turn ?? "black", coached: true })}
    />
  );
}
