import type { JSX } from "preact";
import { href } from "@/app/router";
import { t } from "@/i18n";
import type { Standing } from "@/progress/standing";
import { Button } from "@/ui";
import { NextCard } from "@/ui/NextCard";
import { StopPicture } from "./StopPicture";
import { stopKind, stopName, wayTo } from "./stops";

/** The one thing to do next. */
export function NextStep({ standing: { next, latest } }: { standing: Standing }): JSX.Element {
  if (!next) {
    return (
      <NextCard above={t("path-all-done")} link={href("puzzles")} action={t("nav-puzzles")}>
        {t("path-all-done.advice")}
      </NextCard>
    );
  }
  const above = !latest ? "path-start-here" : next.touchedAt ? "path-resume" : "path-up-next";
  const action = next.kind === "opponent" ? "path-play" : latest ? "learn-continue" : "path-start";
  return (
    <section class="card next-step" aria-labelledby="next-step">
      <StopPicture stop={next} />
      <div>
        <p class="small muted">{t(above, { kind: stopKind(next) })}</p>
        <h2 id="next-step">{stopName(next)}</h2>
      </div>
      <Button kind="primary" {...wayTo(next)}>
        {t(action)}
      </Button>
    </section>
  );
}
