import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { call, isAbort } from "@/api/call";
import type { Lesson, LessonFinding } from "@/api/types";
import { t } from "@/i18n";
import { ErrorNote, Progress } from "@/ui";
import { FileButton } from "@/ui/FileButton";
import { inBase64 } from "@/ui/inBase64";
import { Findings, hasFault } from "./findings";

/** More than a lesson may have, so the core refuses a larger file without being sent all of it. */
const MOST_SENT = 256_000;

interface Props {
  /** Gets a lesson that has no fault, its file's name without the ending, and its warnings. */
  onLesson: (lesson: Lesson, name: string, warnings: LessonFinding[]) => Promise<void>;
}

/** Checks a file against the rules and the engine, and tells what it finds. It needs `lesson-check.ftl`. */
export function LessonFileButton({ onLesson }: Props): JSX.Element {
  const [state, setState] = useState<{ share?: number; findings?: LessonFinding[]; error?: unknown }>({});
  const leaving = useRef(new AbortController());
  useEffect(() => () => leaving.current.abort(), []);
  const open = async ([file]: File[]): Promise<void> => {
    if (!file) return;
    setState({ share: 0 });
    const from = { file: await inBase64(file.slice(0, MOST_SENT)) };
    const { signal } = leaving.current;
    const { lesson, findings } = await call("learn", { kind: "read-lesson", from }, signal);
    const steps = lesson && !hasFault(findings) ? lesson.step : [];
    for (const [index, { move, finish }] of steps.entries()) {
      if (!finish && !move?.includes("best")) continue;
      setState({ share: index / steps.length });
      const request = { kind: "read-lesson", from, prove: index + 1 } as const;
      const proof = await call("learn", request, signal, { atFullStrength: true });
      const known = new Set(findings.map((one) => JSON.stringify(one)));
      findings.push(...proof.findings.filter((one) => !known.has(JSON.stringify(one))));
    }
    setState({ findings });
    if (lesson && !hasFault(findings))
      await onLesson(lesson, file.name.replace(/(\.toml)?\.\w+$/, ""), findings);
  };
  const { share, findings = [], error } = state;
  return (
    <>
      <FileButton
        disabled={share !== undefined}
        onFiles={(files) => open(files).catch((error) => isAbort(error) || setState({ error }))}
      >
        {t(share === undefined ? "lesson-file" : "lesson-file.checking")}
      </FileButton>
      {share !== undefined && <Progress value={share} label={t("lesson-file.checking")} />}
      {error !== undefined && <ErrorNote error={error} />}
      {findings.length > 0 && (
        <div ref={bringIntoView}>
          <Findings findings={findings} isFile />
        </div>
      )}
    </>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "center" });
}
