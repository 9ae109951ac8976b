import { useEffect, useRef } from "preact/hooks";
import { href, navigate } from "@/app/router";
import { t } from "@/i18n";
import { holdSeat, seats } from "@/online/seats";
import { toast } from "@/ui";
import { joinedEvent, useHosted } from "./hosted";
import { boardInPlay, useOwnEntrant } from "./Joining";

/** An event that has been over for this long is no longer followed. */
const FINAL_WAIT_MS = 30 * 60_000;

/** Opens each of a joined event's games, wherever its player is in the page. It draws nothing. */
export default function RoundCall(): null {
  const { hosted, isGone } = useHosted(joinedEvent.value);
  const game = boardInPlay(hosted, useOwnEntrant(hosted))?.game;
  const before = useRef(game);
  useEffect(() => {
    const isDropped = before.current && hosted?.boards.every((board) => board.game !== before.current);
    if (isDropped) toast(t("events-dropped"));
    before.current = game;
    if (game) void open(game);
  }, [game]);
  const isOver = hosted?.view.is_fully_paired && hosted.boards.every((board) => board.is_over);
  useEffect(() => {
    if (!isGone && !isOver) return;
    const forget = (): void => {
      joinedEvent.value = "";
    };
    const timer = setTimeout(forget, isGone ? 0 : FINAL_WAIT_MS);
    return () => clearTimeout(timer);
  }, [isGone, isOver]);
  return null;
}

/** Only once, so that a player who steps away from a game is not pulled back. */
async function open(game: string): Promise<void> {
  if (await seats.get(game)) return;
  await holdSeat(game);
  navigate(href("online", game));
}
