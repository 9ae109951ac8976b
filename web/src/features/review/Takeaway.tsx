import type { JSX } from "preact";
import type { Color, ReviewSummary, Takeaway } from "@/api/types";
import { useCall } from "@/api/useCall";
import { href } from "@/app/router";
import { opposite } from "@/board/geometry";
import { isBeginner } from "@/coaching/voice";
import { habitText, themeName } from "@/coaching/wording";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { lessonOn } from "@/lessons/catalog";
import { worded } from "@/lessons/format";
import type { SavedGame } from "@/storage/games";
import { Button } from "@/ui";

const SIDES = ["black", "white"] as const;

interface TakeawayProps {
  summary: ReviewSummary;
  players: SavedGame["players"];
  onPick: (number: number) => void;
}

/** The lesson of a game: for the player, or else for the side that came out behind. */
export function TakeawayCard({ summary: { takeaways }, players, onPick }: TakeawayProps): JSX.Element | null {
  const isBehind = (side: Color): boolean => ["threw", "slipped"].includes(takeaways[side]?.course ?? "");
  const own = SIDES.find((side) => players[side].me);
  const color = own ?? SIDES.find(isBehind) ?? "black";
  const takeaway = takeaways[color];
  const { reply } = useCall("learn", { kind: "themes" });
  if (!takeaway) return null;

  const { habit, turn } = takeaway;
  const cure = habit && lessonOn(habit);
  const hasPuzzles = reply?.themes.some(({ theme, six, eight }) => theme === habit && six > 0 && eight > 0);
  const isPlain = isBeginner() && own !== undefined;
  return (
    <section class="takeaway card stack" aria-labelledby="takeaway-title">
      <h2 id="takeaway-title" class="control-label">
        {t("review-takeaway")}
      </h2>
      <p>{story(takeaway, color, isPlain)}</p>
      <p>
        <b>{advice(takeaway, color, isPlain)}</b>
      </p>
      <div class="cluster">
        {cure && (
          <Button kind="primary" small icon="learn" href={href("learn", cure.id)}>
            {t("review-takeaway-lesson", { title: worded(cure.lesson.title) })}
          </Button>
        )}
        {(hasPuzzles || !habit) && (
          <Button small icon="puzzles" href={href("puzzles", "next") + (habit ? `?theme=${habit}` : "")}>
            {t("review-takeaway-puzzles")}
          </Button>
        )}
        {turn !== null && (
          <Button small icon="eye" onClick={() => onPick(turn)}>
            {t("review-takeaway-turn")}
          </Button>
        )}
      </div>
    </section>
  );
}

/** `gusheh review` passes the same arguments, in `review/text.rs`. */
function story({ course, turn, cause }: Takeaway, color: Color, isPlain: boolean): string {
  const sides = { side: sideName(color), opponent: sideName(opposite(color)) };
  const how = isPlain
    ? t(`plain-takeaway-${course}`)
    : t(`takeaway-${course}`, { ...sides, move: turn ?? 0 });
  return cause ? `${how} ${t("takeaway-cause", { theme: themeName(cause) })}` : how;
}

function advice({ habit }: Takeaway, color: Color, isPlain: boolean): string {
  const id = `${isPlain ? "plain-" : ""}takeaway-${habit ? "habit" : "no-habit"}`;
  return t(id, { side: sideName(color), habit: habit ? habitText(habit) : "" });
}
