import type { JSX } from "preact";
import type { SavedGame } from "@/storage/games";
import { remarkText } from "./wording";

/** The opponent's word on the result. */
export default function Farewell({ game }: { game: SavedGame }): JSX.Element {
  const winner = game.result?.winner;
  return <q>{remarkText(game, !winner ? "draw" : game.players[winner].me ? "you-won" : "you-lost")}</q>;
}
