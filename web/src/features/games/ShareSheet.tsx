import "./games.css";
import type { JSX } from "preact";
import { useAsync } from "@/api/useCall";
import { t } from "@/i18n";
import { gameLink, isOnThisComputer } from "@/records/link";
import { toRecord } from "@/records/record";
import type { SavedGame } from "@/storage/games";
import { Note, Sheet } from "@/ui";
import { CopyField } from "@/ui/CopyField";
import { Downloads } from "./Downloads";
import { writeGames } from "./files";

/** `move` is the position on the board, which the picture shows. */
export function ShareSheet(props: { game: SavedGame; move: number; close: () => void }): JSX.Element {
  const { game, move, close } = props;
  const link = new URL(gameLink(toRecord(game)), location.href).href;
  const { value: moves } = useAsync(async () => (await writeGames([game], "transcript")).text.trim(), [game]);
  const pictured = {
    ...game,
    result: null,
    game: { ...game.game, moves: game.game.moves.slice(0, 2 * move) },
  };
  return (
    <Sheet title={t("games-share.title")} onClose={close}>
      <CopyField label={t("games-share.link")} value={link} message={t("games-share.message")} />
      {isOnThisComputer() && <Note icon="info">{t("games-share.local")}</Note>}
      <CopyField label={t("play-moves")} value={moves ?? game.game.moves} />
      <Downloads games={[game]} pictured={pictured} label={t("games-download")} />
    </Sheet>
  );
}
