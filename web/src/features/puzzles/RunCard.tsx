import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { href } from "@/app/router";
import { Board } from "@/board/Board";
import { t } from "@/i18n";
import { useBestRun } from "@/progress/drills";
import { Hoopoe } from "@/scenery/Hoopoe";
import { Scene } from "@/scenery/Scene";
import { Confetti } from "@/scoresheet/Confetti";
import { Button, Icon, Page } from "@/ui";
import art from "./art/run.svg?url";
import { LIVES, type RunState } from "./runner";

/** Before a run its rules, and after one its result with the puzzles that were missed. */
export function RunCard({ last, onStart }: { last: RunState | null; onStart: () => void }): JSX.Element {
  const best = useBestRun();
  const isRecord = best !== undefined && best.seed === last?.seed;
  const heading = useRef<HTMLHeadingElement>(null);
  // Not the button, where a key that was meant for the board would start another run.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <Page title={t("drill-run")} back={href("puzzles")}>
      <div class="card run-card">
        <Scene land="desert">
          <Hoopoe pose={last?.solved ? "cheer" : "rest"} />
          <img src={art} alt="" width="88" height="88" />
        </Scene>
        <h2 ref={heading} tabIndex={-1}>
          {last ? t("run-solved", { count: last.solved }) : t("drill-run.about")}
        </h2>
        <p class="muted">
          {t(last ? (last.left === 0 ? "run-time-up" : "run-no-lives") : "run-rules", { lives: LIVES })}
        </p>
        {best && (
          <span class="chip">
            <Icon name="trophy" /> {isRecord ? t("run-record") : t("drill-run.best", { count: best.best })}
          </span>
        )}
        <Button kind="primary" wide onClick={onStart}>
          {t(last ? "run-again" : "puzzles-start")}
        </Button>
        {isRecord && <Confetti />}
      </div>
      {last && last.missed.length > 0 && (
        <section aria-labelledby="run-misses">
          <h2 id="run-misses" class="control-label">
            {t("run-misses")}
          </h2>
          <div class="run-misses">
            {last.missed.map(({ id, position }, at) => (
              <a key={id} href={href("puzzles", id)}>
                <Board diagram position={position} label={t("run-misses.one", { number: at + 1 })} />
              </a>
            ))}
          </div>
        </section>
      )}
    </Page>
  );
}
