import type { JSX } from "preact";
import type { Frame } from "@/api/types";
import { findPage } from "@/app/features";
import { gameQuery, href, navigate } from "@/app/router";
import { Slot } from "@/app/Slot";
import { t } from "@/i18n";
import { levelName, sideName } from "@/i18n/format";
import { lineLink } from "@/openings/link";
import { startGame } from "@/session";
import { opponentOn } from "@/session/opponents";
import { computerOf, usualOptions } from "@/session/options";
import { presentLink } from "@/slides/link";
import type { SavedGame } from "@/storage/games";
import { Row, Sheet } from "@/ui";
import { deleteGames } from "./changes";

interface Props {
  game: SavedGame;
  isSaved: boolean;
  move: number;
  frame: Frame;
  close: () => void;
  edit: () => void;
}

export function ReplayMenu({ game, isSaved, move, frame: { turn }, close, edit }: Props): JSX.Element {
  const soFar = { ...game.game, moves: game.game.moves.slice(0, 2 * move) };
  const level = opponentOn(soFar.size, computerOf(game)?.level ?? usualOptions().level ?? 1);
  const mayUseEngine = game.source !== "online" || game.result !== null;
  const remove = async (): Promise<void> => {
    navigate(href("games"), { replace: true });
    await deleteGames([game.id]);
  };
  return (
    <Sheet title={t("play-menu-title")} onClose={close}>
      <div class="rows">
        {mayUseEngine && turn && (
          <>
            <Row
              icon="computer"
              title={t("games-play-on")}
              text={t("games-play-on.about", { side: sideName(turn), name: levelName(level) })}
              onClick={() => startGame({ ...soFar, color: turn, level })}
            />
            <Row
              icon="online"
              title={t("games-play-on.friend")}
              onClick={() => startGame({ ...soFar, level: null })}
            />
          </>
        )}
        {mayUseEngine && findPage("review") && game.game.moves && (
          <Row
            icon="chart"
            title={t("games-review")}
            href={isSaved ? href("review", game.id) : href("review") + gameQuery(game.game)}
          />
        )}
        {mayUseEngine && findPage("analysis") && (
          <Row
            icon="analysis"
            title={t("games-analysis.position")}
            href={href("analysis") + gameQuery(soFar)}
          />
        )}
        <Row
          icon="present"
          title={t("teach-present")}
          text={t("teach-present.about")}
          href={presentLink(game.game, move)}
        />
        {mayUseEngine && <Slot name="position" props={{ game: soFar, look: "row" }} />}
        {move > (soFar.dealt ?? 0) && (
          <Row
            icon="openings"
            title={t("games-practise")}
            text={t("games-practise.about")}
            href={lineLink(soFar, game.players.white.me ? "white" : "black")}
          />
        )}
        {isSaved && (
          <Row icon="edit" title={t("games-details")} text={t("games-details.about")} onClick={edit} />
        )}
        {isSaved && <Row icon="trash" title={t("games-delete")} onClick={remove} />}
      </div>
      {isSaved && <Slot name="game-menu" props={{ game }} />}
    </Sheet>
  );
}
