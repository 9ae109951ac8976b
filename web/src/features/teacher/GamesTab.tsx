import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassView, ClassWall } from "@/api/types";
import { href } from "@/app/router";
import { askAsTeacher } from "@/classes/teacher";
import { t } from "@/i18n";
import { number } from "@/i18n/format";
import { Button, Empty, Spinner } from "@/ui";
import { Confirm } from "@/ui/ActionSheet";
import { Pairing } from "./Pairing";
import { Boards, roundTitle, useWall } from "./Wall";

export function GamesTab({ view }: { view: ClassView }): JSX.Element {
  const [earlier, setEarlier] = useState<number>();
  const [isStopping, setStopping] = useState(false);
  const { view: wall } = useWall({ id: view.id, round: earlier });
  const isPlaying = wall?.boards.some(({ status }) => status === "playing");
  const turnTo = (round: number): void => setEarlier(round < view.rounds ? round : undefined);
  if (!wall) return <Spinner />;
  return (
    <>
      {!earlier && <Pairing view={view} wall={wall} />}
      {wall.round === 0 ? (
        <Empty icon="play" text={t("teacher-no-games")} />
      ) : (
        <div class="teacher-heading">
          <div class="cluster">
            {view.rounds > 1 && (
              <Button
                small
                icon="back"
                label={t("teacher-round.before")}
                disabled={wall.round < 2}
                onClick={() => turnTo(wall.round - 1)}
              />
            )}
            <h2>{roundTitle(wall)}</h2>
            {earlier && (
              <Button
                small
                icon="forward"
                label={t("teacher-round.after")}
                onClick={() => turnTo(wall.round + 1)}
              />
            )}
          </div>
          <div class="cluster">
            <Button small icon="class" href={href("classes", view.id, "wall", earlier ?? "now")}>
              {t("teacher-project")}
            </Button>
            {isPlaying && (
              <Button small icon="close" onClick={() => setStopping(true)}>
                {t("teacher-stop")}
              </Button>
            )}
          </div>
        </div>
      )}
      <Boards id={view.id} wall={wall} />
      {wall.standings.length > 0 && <Standings wall={wall} />}
      {isStopping && (
        <Confirm
          title={t("teacher-stop")}
          text={t("teacher-stop.about")}
          action={() => askAsTeacher(view.id, "/stop", { body: {} })}
          close={() => setStopping(false)}
        />
      )}
    </>
  );
}

function Standings({ wall }: { wall: ClassWall }): JSX.Element {
  return (
    <section class="stack">
      <h2>{t("teacher-standings")}</h2>
      <ol class="teacher-standings">
        {wall.standings.map(({ pupil, name, place, points }) => (
          <li key={pupil}>
            <span class="muted">{number(place)}</span>
            <bdi>{name}</bdi>
            <b>{number(points)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
