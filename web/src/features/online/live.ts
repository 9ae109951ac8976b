import { batch, signal } from "@preact/signals";
import { ApiError, isAbort, pause, refusal } from "@/api/transport";
import type { GameView, LegalMove, OnlineAction, OnlineGame, OnlineMove, RefusedMove } from "@/api/types";
import { href, navigate } from "@/app/router";
import { type Lapse, standingOf } from "@/online/account";
import { hear } from "@/online/following";
import { nickname, OWN, players, reserveSeat, tokenFor } from "@/online/player";
import { ask, gamePath, hasCode, insist } from "@/online/requests";
import { closeSeat, seats } from "@/online/seats";
import { GameSocket } from "./socket";

export interface Shown {
  game: OnlineGame;
  view: GameView;
  /** When it came, by `performance.now`; its clocks count on from then. */
  at: number;
  /** When the line was found to be down. Nobody here knows what the clocks have done since. */
  cutAt?: number;
  /** The position came by a take-back. */
  isTakenBack: boolean;
}

/** Refusals that only mean that the game has moved on, which the screen already shows. */
const OVERTAKEN = [
  "game-finished",
  "not-your-turn",
  "wrong-number",
  "taken-back",
  "no-offer",
  "offer-stands",
];
const POLL_MS = 1500;
/** Short while requests are the game's only line, so that a silent cut is noticed there too. */
const POLL_PATIENCE_MS = { polled: 3500, down: 8000 };

/** One online game as this tab knows it. The server decides everything. */
export class LiveGame {
  readonly shown = signal<Shown | null>(null);
  /** `polled` is a game that goes on by requests, since the socket does not work. */
  readonly link = signal<"dialling" | "up" | "polled" | "down" | "gone">("dialling");
  /** A move that is drawn, but that the server has not yet shown. */
  readonly pending = signal<LegalMove | null>(null);
  /** The join or action that is on its way. */
  readonly sending = signal<OnlineAction["action"] | "join" | null>(null);
  readonly failure = signal<unknown>(null);
  /** Why this device's player, whose game this is, can no longer play in it. */
  readonly lapse = signal<Lapse | null>(null);

  private readonly id: string;
  private readonly following = new AbortController();
  private token?: string;
  private socket?: GameSocket;
  /** The pending move, while only the socket has been given it. */
  private unposted?: OnlineMove;
  private isPolling = false;

  constructor(id: string) {
    this.id = id;
  }

  get isBusy(): boolean {
    return this.sending.value !== null;
  }

  /** Connects, and returns the function that ends it all. */
  follow(): () => void {
    const { signal } = this.following;
    const readSeat = async (): Promise<void> => {
      const token = await tokenFor(this.id);
      if (signal.aborted || (this.socket && token === this.token)) return;
      this.token = token;
      this.lapse.value = null;
      if (this.socket) this.socket.greet();
      else this.socket = this.dial();
    };
    // Another tab may take the seat, or replace the player's secret, while this one looks on.
    for (const store of [seats, players]) signal.addEventListener("abort", store.subscribe(readSeat));
    void readSeat();
    return () => this.following.abort();
  }

  join(): Promise<void> {
    return this.whileSending("join", async () => {
      this.token = await reserveSeat(this.id);
      await this.post("/join", { name: nickname.value, token: this.token });
    });
  }

  play(move: LegalMove): void {
    const game = this.shown.value?.game;
    if (!game || this.pending.value) return;
    this.pending.value = move;
    this.failure.value = null;
    this.unposted = { number: game.moves.length / 2 + 1, move: move.square, takebacks: game.takebacks };
    if (this.link.value === "up") this.socket?.send(this.unposted);
    else void this.postMove();
  }

  act(action: OnlineAction): Promise<void> {
    const body = { ...action, takebacks: this.shown.value?.game.takebacks };
    return this.whileSending(action.action, async () => this.receive(await this.post("/actions", body)));
  }

  private dial(): GameSocket {
    const onGame = (game: OnlineGame, isFirst: boolean): void => {
      this.link.value = "up";
      // A server that was restored from a backup counts from lower down, and is still the referee.
      if (isFirst || game.version >= (this.shown.value?.game.version ?? 0)) this.show(game);
    };
    const onRefusal = ({ number, refused }: RefusedMove): void => {
      if (number !== this.unposted?.number) return;
      if (refused.code === "busy") void this.postMove();
      else this.dropMove(new ApiError(refused));
      this.socket?.greet();
    };
    const onTrouble = (): void => {
      if (this.link.value === "up") this.cut();
      void this.postMove();
      void this.poll();
    };
    const listener = { token: () => this.token, onGame, onRefusal, onTrouble };
    return new GameSocket(this.id, listener, this.following.signal);
  }

  /** The server takes a move twice as once, so it does not matter whether the socket's copy arrived. */
  private async postMove(): Promise<void> {
    const [move, body] = [this.pending.value, this.unposted];
    this.unposted = undefined;
    if (!body) return;
    try {
      this.receive(await this.post("/moves", body));
    } catch (error) {
      if (this.pending.value === move) this.dropMove(error);
    }
  }

  private dropMove(error?: unknown): void {
    this.pending.value = null;
    this.unposted = undefined;
    if (error) void this.fail(error);
  }

  /** A failed socket tells no reason, but a request does; and where sockets are blocked, this is the game. */
  private async poll(): Promise<void> {
    if (this.isPolling) return;
    this.isPolling = true;
    const { signal } = this.following;
    const isNeeded = (): boolean => this.link.value !== "up" && !signal.aborted;
    while (isNeeded()) {
      try {
        const patienceMs = POLL_PATIENCE_MS[this.link.value === "polled" ? "polled" : "down"];
        const options = { token: this.token, signal, patienceMs };
        const game = await ask<OnlineGame>(gamePath(this.id, "?view=true"), options);
        if (isNeeded()) this.link.value = "polled";
        this.receive(game);
      } catch (error) {
        if (hasCode(error, "no-game")) this.end();
        else if (isNeeded()) this.cut();
      }
      await pause(POLL_MS);
    }
    this.isPolling = false;
  }

  private cut(): void {
    const shown = this.shown.value;
    this.link.value = "down";
    if (shown) this.shown.value = { ...shown, cutAt: shown.cutAt ?? performance.now() };
  }

  /** A reply may be older than what the socket has brought. */
  private receive(game: OnlineGame): void {
    const known = this.shown.value?.game.version ?? 0;
    if (game.version > known || (game.version === known && this.link.value !== "up")) this.show(game);
  }

  private show(game: OnlineGame): void {
    const before = this.shown.value;
    const view = game.view ?? before?.view;
    const isCancelled = game.status === "withdrawn" && !game.called_off;
    if (isCancelled) this.end();
    if (isCancelled || view?.game.moves !== game.moves) return;
    const isUndone = before !== null && game.takebacks > before.game.takebacks;
    const isSame = !isUndone && game.moves === before?.game.moves;
    batch(() => {
      if (game.status !== "playing" || !isSame) this.dropMove();
      const isTakenBack = isSame ? before.isTakenBack : isUndone;
      this.shown.value = { game, view, at: performance.now(), isTakenBack };
    });
    if (game.called_off) this.following.abort();
    const isSeatNews = game.you !== before?.game.you;
    if (game.status !== "playing" || (game.you && (isSeatNews || !isSame))) this.lapse.value = null;
    else if (!game.you && isSeatNews) void this.findLapse();
    const rematch = game.you && before && !before.game.rematch && game.rematch;
    void hear(game).then(() => {
      if (rematch && !this.following.signal.aborted) navigate(href("online", rematch), { replace: true });
    });
  }

  private end(): void {
    this.link.value = "gone";
    this.following.abort();
    void closeSeat(this.id);
  }

  /** The greeting after it finds out whether a socket that the reply outran is dead. */
  private async post(route: string, body: object): Promise<OnlineGame> {
    const options = { body, token: this.token, signal: this.following.signal };
    const reply = await insist<OnlineGame>(gamePath(this.id, `${route}?view=true`), options);
    this.socket?.greet();
    return reply;
  }

  private async whileSending(what: typeof this.sending.value, work: () => Promise<void>): Promise<void> {
    if (this.isBusy) return;
    this.sending.value = what;
    this.failure.value = null;
    await work().catch((error: unknown) => this.fail(error));
    this.sending.value = null;
  }

  private async fail(error: unknown): Promise<void> {
    if (isAbort(error) || hasCode(error, ...OVERTAKEN)) return;
    const lapse = hasCode(error, "not-seated") && (await this.findLapse());
    if (!lapse) this.failure.value = error;
    // The result leaves no room for a note.
    else if (this.shown.value?.game.result)
      this.failure.value = refusal(lapse === "barred" ? lapse : "unknown-token");
  }

  /** A game says only that a token holds no seat in it, so the reason is asked for. */
  private async findLapse(): Promise<Lapse | null> {
    const own = await players.get(OWN);
    const sides = Object.values(this.shown.value?.game.players ?? {});
    if (!own || !sides.some((side) => side?.player?.id === own.id)) return null;
    const standing = await standingOf(own, this.following.signal).catch(() => null);
    this.lapse.value = typeof standing === "string" && own.token === this.token ? standing : null;
    return this.lapse.value;
  }
}
