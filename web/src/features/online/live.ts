import { batch, signal } from "@preact/signals";
import { isAbort } from "@/api/call";
import type { GameView, LegalMove, OnlineAction, OnlineGame } from "@/api/types";
import { href, navigate } from "@/app/router";
import { ask, gamePath, hasCode, insist } from "@/online/requests";
import { keep, nickname, reserveSeat, seats } from "@/online/seats";
import { GameSocket } from "./socket";

export interface Shown {
  game: OnlineGame;
  view: GameView;
  /** When it came, by `performance.now`; its clocks count on from then. */
  at: number;
}

/** Refusals that only mean that the game has moved on, which the board already shows. */
const OVERTAKEN = ["game-finished", "not-your-turn", "wrong-number", "taken-back", "no-offer"];

/** One online game as this tab knows it. The server decides everything. */
export class LiveGame {
  readonly shown = signal<Shown | null>(null);
  readonly link = signal<"dialling" | "up" | "down" | "gone">("dialling");
  /** A move that is drawn, but that the server has not yet shown. */
  readonly pending = signal<LegalMove | null>(null);
  /** Whether a join or an action is on its way. */
  readonly busy = signal(false);
  readonly failure = signal<unknown>(null);

  private readonly id: string;
  private readonly following = new AbortController();
  private token?: string;
  private socket?: GameSocket;

  constructor(id: string) {
    this.id = id;
  }

  /** Connects, and returns the function that ends it all. */
  follow(): () => void {
    const { signal } = this.following;
    const readSeat = async (): Promise<void> => {
      const token = (await seats.get(this.id))?.token;
      if (signal.aborted || (this.socket && (!token || token === this.token))) return;
      this.token = token;
      if (this.socket) this.socket.greet();
      else this.socket = this.dial();
    };
    // Another tab may take the seat while this one looks on.
    signal.addEventListener("abort", seats.subscribe(readSeat));
    void readSeat();
    return () => this.following.abort();
  }

  async join(): Promise<void> {
    await this.whileBusy(async () => {
      this.token = await reserveSeat(this.id);
      await this.post("/join", { name: nickname.value, token: this.token });
      this.socket?.greet();
    });
  }

  async play(move: LegalMove): Promise<void> {
    const game = this.shown.value?.game;
    if (!game || this.pending.value) return;
    this.pending.value = move;
    const body = { number: game.moves.length / 2 + 1, move: move.square, takebacks: game.takebacks };
    const isStored = await this.attempt(() => this.post("/moves", body));
    if (this.pending.value !== move) return;
    // A reply that outran the socket may mean that the socket is dead.
    if (isStored) this.socket?.greet();
    else this.pending.value = null;
  }

  act(action: OnlineAction): Promise<void> {
    const body = { ...action, takebacks: this.shown.value?.game.takebacks };
    return this.whileBusy(async () => {
      this.receive(await this.post("/actions", body));
      this.socket?.greet();
    });
  }

  private dial(): GameSocket {
    const onGame = (game: OnlineGame, isFirst: boolean): void => {
      this.link.value = "up";
      // A server that was restored from a backup counts from lower down, and is still the referee.
      if (isFirst || game.version >= (this.shown.value?.game.version ?? 0)) this.show(game);
    };
    const listener = { token: () => this.token, onGame, onDrop: () => void this.poll() };
    return new GameSocket(this.id, listener, this.following.signal);
  }

  /** A failed socket tells no reason, but a request does; and where sockets are blocked, this is the game. */
  private async poll(): Promise<void> {
    if (this.shown.value) this.link.value = "down";
    try {
      const options = { token: this.token, signal: this.following.signal };
      this.receive(await ask<OnlineGame>(gamePath(this.id, "?view=true"), options));
    } catch (error) {
      if (hasCode(error, "no-game")) this.end();
      else if (this.link.value === "dialling") this.link.value = "down";
    }
  }

  /** A reply may be older than what the socket has brought. */
  private receive(game: OnlineGame): void {
    const known = this.shown.value?.game.version ?? 0;
    if (game.version > known || (game.version === known && this.link.value !== "up")) this.show(game);
  }

  private show(game: OnlineGame): void {
    const before = this.shown.value;
    const view = game.view ?? before?.view;
    if (game.status === "withdrawn") this.end();
    if (game.status === "withdrawn" || view?.game.moves !== game.moves) return;
    batch(() => {
      if (game.result || game.moves !== before?.game.moves || game.takebacks !== before.game.takebacks) {
        this.pending.value = null;
        this.failure.value = null;
      }
      this.shown.value = { game, view, at: performance.now() };
    });
    if (!this.token || !game.you || (before?.game.you && game.version === before.game.version)) return;
    void keep(game, this.token);
    if (game.rematch && before && !before.game.rematch)
      navigate(href("online", game.rematch), { replace: true });
  }

  private end(): void {
    this.link.value = "gone";
    this.following.abort();
  }

  private post(route: string, body: object): Promise<OnlineGame> {
    return insist(gamePath(this.id, route), { body, token: this.token, signal: this.following.signal });
  }

  private async whileBusy(work: () => Promise<unknown>): Promise<void> {
    if (this.busy.value) return;
    this.busy.value = true;
    await this.attempt(work);
    this.busy.value = false;
  }

  private async attempt(work: () => Promise<unknown>): Promise<boolean> {
    this.failure.value = null;
    try {
      await work();
      return true;
    } catch (error) {
      if (!isAbort(error) && !hasCode(error, ...OVERTAKEN)) this.failure.value = error;
      return false;
    }
  }
}
