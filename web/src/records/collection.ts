import type { Color } from "@/api/types";
import type { Player, SavedGame } from "@/storage/games";
import { detailsOf, plainDay, toRecord } from "./record";

/** My games, as games from a file, a link or a backup join them without doubling any. */
export class Collection {
  /** What to write: undefined for a copy that has given way to its original. */
  readonly changes = new Map<string, SavedGame | undefined>();
  private readonly byPlay = new Map<string, SavedGame[]>();

  constructor(known: readonly SavedGame[]) {
    for (const game of known) this.listOf(game).push(game);
  }

  /**
   * Gives each game as the collection now has it, which is the game itself if it is new. A game that is here
   * answers for one of the batch only, since players do repeat each other's moves.
   */
  take(batch: readonly SavedGame[]): SavedGame[] {
    const twins = new Map<SavedGame, SavedGame>();
    const spokenFor = new Set<SavedGame>();
    for (const fits of [isSame, mayBeSame]) {
      for (const game of batch.filter((one) => !twins.has(one))) {
        const twin = this.listOf(game).find(
          (one) => !spokenFor.has(one) && isCopy(one, game) && fits(one, game),
        );
        if (!twin) continue;
        twins.set(game, twin);
        spokenFor.add(twin);
      }
    }
    return batch.map((game) => this.put(game, twins.get(game)));
  }

  private put(game: SavedGame, twin?: SavedGame): SavedGame {
    const kept = twin ? fuller(twin, game) : game;
    if (kept === twin) return kept;
    const list = this.listOf(game);
    if (twin) {
      list.splice(list.indexOf(twin), 1);
      this.changes.set(twin.id, undefined);
    }
    list.push(kept);
    this.changes.set(kept.id, kept);
    return kept;
  }

  private listOf({ game }: SavedGame): SavedGame[] {
    const play = `${game.setup ?? game.size + game.start} ${game.moves}`;
    const list = this.byPlay.get(play) ?? [];
    this.byPlay.set(play, list);
    return list;
  }
}

/** Two games that were both played here are two, however alike. */
function isCopy(one: SavedGame, other: SavedGame): boolean {
  return one.source === "import" || other.source === "import";
}

function facts(game: SavedGame): [black: string, white: string, day: string] {
  const { players, date } = toRecord(game);
  return [players.black, players.white, plainDay(date)];
}

function isSame(one: SavedGame, other: SavedGame): boolean {
  return facts(one).join("\n") === facts(other).join("\n");
}

/** Whether two imports differ only in what one leaves unsaid, as a WTHOR file does without its names. */
function mayBeSame(one: SavedGame, other: SavedGame): boolean {
  const [[black, white, day], [otherBlack, otherWhite, otherDay]] = [facts(one), facts(other)];
  const agree = (name: string, otherName: string): boolean => !name || !otherName || name === otherName;
  // An earlier import may have kept a day in another calendar or order, which cannot be compared.
  const isComparable = /^(?!1[34])\d{4}/.test(day) || !/^\d{4}-/.test(otherDay) || /^1[34]/.test(otherDay);
  const isSameDay = day.startsWith(otherDay) || otherDay.startsWith(day) || !isComparable;
  return one.source === other.source && agree(black, otherBlack) && agree(white, otherWhite) && isSameDay;
}

/** An import gains the names, event, date and dealt moves that it lacked, and gives way to the game as it was played. */
export function fuller(here: SavedGame, brought: SavedGame): SavedGame {
  if (here.source !== "import") return here;
  if (brought.source !== "import") return brought;
  const player = (color: Color): Player => (here.players[color].name ? here : brought).players[color];
  const { date } = facts(brought)[2].length > facts(here)[2].length ? brought : here;
  const event = here.event ?? brought.event;
  const game = here.game.dealt || !brought.game.dealt ? here.game : brought.game;
  const filled = {
    ...detailsOf(brought),
    ...here,
    game,
    players: { black: player("black"), white: player("white") },
    ...(date && { date }),
    ...(event && { event }),
  };
  const gainsDetail = Object.keys(detailsOf(brought)).some((detail) => !(detail in here));
  return isSame(filled, here) && event === here.event && game === here.game && !gainsDetail ? here : filled;
}
