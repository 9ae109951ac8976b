import "./stage.css";
import type { JSX } from "preact";
import { t } from "@/i18n";
import { levelName } from "@/i18n/format";
import { LANDS, type Land } from "@/progress/lands";
import { Hoopoe, type Pose } from "@/scenery/Hoopoe";
import { Scene } from "@/scenery/Scene";
import { playing } from "@/session";
import { MY_MATCH } from "@/session/opponents";
import { computerOf } from "@/session/options";
import { Portrait } from "@/setup/Portrait";
import type { Opponent, SavedGame } from "@/storage/games";

/** Where a wide screen has room: the opponent at home in its land, and the hoopoe looking on. */
export default function Stage({ game }: { game: SavedGame }): JSX.Element {
  const level = computerOf(game)?.level;
  return (
    <Scene land={homeOf(level ?? 1)} class="stage">
      {level && (
        <div class="stage-host" data-thinking={playing.isThinking.value}>
          <Portrait level={level} />
          <p>
            <b>{levelName(level)}</b> {t(`level-${level}.about`)}
          </p>
        </div>
      )}
      <Hoopoe pose={poseAt(game)} />
    </Scene>
  );
}

/** The path has the first level in its first land, and then two in each. */
function homeOf(level: Opponent): Land {
  if (level === MY_MATCH) return "forest";
  return (typeof level === "number" && LANDS[Math.floor(level / 2)]) || "qaf";
}

function poseAt({ result, players }: SavedGame): Pose {
  if (result?.winner && !players[result.winner].level) return "cheer";
  return playing.isPaused.value ? "sleep" : "rest";
}
