import "@/records/row.css";
import type { JSX } from "preact";
import { href, navigate } from "@/app/router";
import { Board } from "@/board/Board";
import { t } from "@/i18n";
import { namesAlong, nameText } from "@/openings/names";
import { occasionText, resultText, titleOf } from "@/records/describe";
import { Score } from "@/records/Score";
import { resumeGame } from "@/session";
import type { SavedGame } from "@/storage/games";
import { Button } from "@/ui";
import { deleteGames } from "./changes";

/** What goes on with one of the player's own unfinished games. */
export function continuation(game: SavedGame): (() => void) | undefined {
  if (game.result || game.source === "import") return undefined;
  if (game.source === "online") return () => navigate(href("online", game.id.replace(/^online-/, "")));
  return () => resumeGame(game);
}

export function GameRow({ game }: { game: SavedGame }): JSX.Element {
  const title = titleOf(game);
  const goOn = continuation(game);
  const name = namesAlong(game.game).at(-1)?.name;
  const opening = game.game.dealt ? t("play-even-start") : name && nameText(name);
  return (
    <li class="games-row">
      <a class="row" href={href("games", game.id)}>
        <div class="games-thumbnail" aria-hidden="true">
          {game.position && <Board position={game.position} diagram />}
        </div>
        <span class="row-words">
          <span>{title}</span>
          <small>
            <Score game={game} /> {resultText(game)}
          </small>
          <small>{occasionText(game)}</small>
          {opening && <small>{opening}</small>}
        </span>
      </a>
      {goOn && (
        <Button kind="quiet" icon="start" label={t("games-continue.named", { title })} onClick={goOn} />
      )}
      <Button
        kind="quiet"
        icon="trash"
        label={t("games-delete.named", { title })}
        onClick={() => deleteGames([game.id])}
      />
    </li>
  );
}
