import type { JSX } from "preact";
import type { LessonFinding } from "@/api/types";
import { t } from "@/i18n";
import { Note } from "@/ui";

const MOST_SHOWN = 5;

export function hasFault(findings: LessonFinding[]): boolean {
  return findings.some(({ isWarning }) => !isWarning);
}

export function causeText({ code, given, wanted, number }: LessonFinding): string {
  return t(`lesson-finding-${code}`, { given, wanted, number });
}

/** With its line and key if the lesson came as a file. `gusheh lesson` words it in the same way. */
export function findingText(finding: LessonFinding, isFile: boolean): string {
  const { line, step, key } = finding;
  const hasLine = isFile && line;
  const place = [
    hasLine && t("lesson-place.line", { line }),
    step && t(hasLine ? "lesson-place.step" : "lesson-place.step-first", { step }),
    hasLine && key && t("lesson-place.key", { key }),
  ].filter(Boolean);
  const cause = causeText(finding);
  return place.length > 0
    ? t("lesson-place", { place: place.join(t("lesson-place.between")), cause })
    : cause;
}

/** The faults, and then the warnings. It needs `lesson-check.ftl`. */
export function Findings(props: { findings: LessonFinding[]; isFile?: boolean }): JSX.Element | null {
  const { findings, isFile = false } = props;
  if (findings.length === 0) return null;
  const ordered = [...findings].sort((a, b) => Number(a.isWarning) - Number(b.isWarning));
  return (
    <div class="stack" role="alert">
      {ordered.slice(0, MOST_SHOWN).map((finding, index) => (
        <Note key={index} tone={finding.isWarning ? "warn" : "bad"} icon="alert">
          {findingText(finding, isFile)}
        </Note>
      ))}
      {findings.length > MOST_SHOWN && (
        <p class="small muted">{t("lesson-more-findings", { count: findings.length - MOST_SHOWN })}</p>
      )}
    </div>
  );
}
