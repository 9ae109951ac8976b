import type { JSX } from "preact";
import { call } from "@/api/call";
import { refusal } from "@/api/transport";
import type { LessonFinding } from "@/api/types";
import { useAsync } from "@/api/useCall";
import { href, navigate } from "@/app/router";
import { t } from "@/i18n";
import { Findings, hasFault } from "@/lessons/findings";
import { addLesson, compareLesson } from "@/lessons/own";
import { linkFault } from "@/records/link";
import { Button, ErrorNote, Page, Spinner } from "@/ui";

/** Keeps the lesson that a link holds, and goes on to it. The engine has checked it on its author's device. */
export function SharedLesson({ query }: { query: URLSearchParams }): JSX.Element {
  const open = async (signal: AbortSignal): Promise<LessonFinding[] | undefined> => {
    // A link that lost only its version is whole: its checksum tells.
    if (linkFault(query) === "newer") throw refusal("bad-lesson-newer");
    const from = { packed: query.get("l") ?? "" };
    const { lesson, findings } = await call("learn", { kind: "read-lesson", from }, signal);
    if (!lesson || hasFault(findings)) return findings;
    const opened = await compareLesson(lesson, `link-${from.packed.slice(-8)}`);
    const id = opened.known ?? (await addLesson(opened));
    if (!signal.aborted) navigate(href("learn", id), { replace: true });
    return undefined;
  };
  const { value: findings, error, retry } = useAsync(open, [String(query)]);
  if (!findings && !error) return <Spinner />;
  return (
    <Page title={t("maker-link.unopened")}>
      {findings ? <Findings findings={findings} /> : <ErrorNote error={error} retry={retry} />}
      <Button href={href("learn")}>{t("learn-all")}</Button>
    </Page>
  );
}
