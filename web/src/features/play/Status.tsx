import type { JSX } from "preact";
import type { Color, Frame } from "@/api/types";
import { Lazy } from "@/app/Slot";
import { opposite } from "@/board/geometry";
import { t } from "@/i18n";
import { playerName, sideName } from "@/i18n/format";
import { playing } from "@/session";
import { isHuman } from "@/session/line";
import { computerOf } from "@/session/options";
import { Portrait } from "@/setup/Portrait";
import type { SavedGame } from "@/storage/games";
import { showLegal } from "@/storage/preferences";
import { ErrorNote, Note, Spinner } from "@/ui";
import { parts } from "./parts";
import { remarksOn } from "./remarks/setting";

/** What just happened, or what to do next. */
export function Status(): JSX.Element | null {
  const [game, frame, notice] = [playing.game.value, playing.frame.value, playing.notice.value];
  if (playing.failure.value) return <ErrorNote error={playing.failure.value} retry={() => playing.retry()} />;
  if (!game || !frame) return <Spinner />;
  if (game.result || !frame.turn || playing.isPaused.value) return null;
  if (notice) {
    const isHint = notice.kind === "hint";
    return (
      <Note tone={isHint ? "info" : "bad"} icon={isHint ? "hint" : "info"}>
        {notice.text}
      </Note>
    );
  }
  if (playing.origin.value) return <Note icon="info">{t("play-branch")}</Note>;
  const pass = passText(game, frame);
  if (pass) {
    return (
      <Note tone="warn" icon="refresh">
        {pass}
      </Note>
    );
  }
  const computer = computerOf(game);
  const maySpeak = remarksOn.value && playing.isMyTurn.value && playing.undoTarget.value !== null;
  return (
    <p class="play-status" data-thinking={!playing.isMyTurn.value}>
      {computer && <Portrait level={computer.level} />}
      {computer && maySpeak && <Lazy part={parts.remark} props={{ game, ...computer }} quiet />}
      <span>{turnText(game, frame.turn)}</span>
    </p>
  );
}

function turnText(game: SavedGame, turn: Color): string {
  if (!playing.isMyTurn.value) return t("play-status-waiting", { name: playerName(game, turn) });
  if (playing.undoTarget.value === null && showLegal.value) return t("play-status-first");
  return t(computerOf(game) ? "play-status-you" : "play-status-side", { side: sideName(turn) });
}

function passText(game: SavedGame, { last }: Frame): string | null {
  if (!last) return null;
  const name = playerName(game, last.color);
  const passer = opposite(last.color);
  if (last.passed) {
    if (!computerOf(game)) return t("board-passed", { side: sideName(passer), other: sideName(last.color) });
    return isHuman(game, passer)
      ? t("play-you-pass", { name })
      : t("play-they-pass", { name: playerName(game, passer) });
  }
  // The computer may answer a pass before it has been read.
  const earlier = playing.frames.value[playing.movesMade.value - 1]?.last;
  return earlier?.passed && !isHuman(game, earlier.color) ? t("play-you-passed", { name }) : null;
}
