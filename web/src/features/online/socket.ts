import type { OnlineGame, OnlineMove, RefusedMove } from "@/api/types";
import { gamePath } from "@/online/requests";

/** How long a silence may last before a greeting tests the line. */
const QUIET_MS = { playing: 3000, otherwise: 8000 };
/** An answer that takes this long is reported as trouble, and still awaited for `LATE_MS`. */
const ANSWER_MS = 2000;
const LATE_MS = 8000;
const RETRY_MS = [200, 600, 1500];
const SLOWEST_RETRY_MS = 2500;

interface Listener {
  token: () => string | undefined;
  /** `isFirst` marks the answer to the first greeting on a connection. */
  onGame: (game: OnlineGame, isFirst: boolean) => void;
  onRefusal: (refusal: RefusedMove) => void;
  /** The line has dropped or is silent. The next `onGame` ends the trouble. */
  onTrouble: () => void;
}

/** A game's WebSocket, which notices a line that died in silence and dials again for ever. */
export class GameSocket {
  private readonly url: string;
  private readonly listener: Listener;
  private readonly signal: AbortSignal;
  private socket?: WebSocket;
  /** The one thing that is due next: a greeting, doubting the line, giving it up, or dialling. */
  private timer?: ReturnType<typeof setTimeout>;
  private isAnswerDue = false;
  private failures = 0;

  constructor(id: string, listener: Listener, signal: AbortSignal) {
    this.url = new URL(gamePath(id, "/live"), location.href).href.replace(/^http/, "ws");
    this.listener = listener;
    this.signal = signal;
    addEventListener("online", () => this.greet(), { signal });
    addEventListener("offline", () => this.drop(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.greet(), { signal });
    signal.addEventListener("abort", () => this.hangUp());
    this.dial();
  }

  /** Asks for the game now, which also tests the line and sets the clocks right. */
  greet(): void {
    if (this.signal.aborted) return;
    if (this.socket) this.send({ token: this.listener.token(), view: true });
    else this.dial();
  }

  send(message: OnlineMove | { token?: string; view: true }): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(message));
    if (!this.isAnswerDue) this.awaitAnswer();
  }

  private awaitAnswer(): void {
    this.isAnswerDue = true;
    this.after(ANSWER_MS, () => {
      this.after(LATE_MS, () => this.drop());
      this.listener.onTrouble();
    });
  }

  private dial(): void {
    const socket = new WebSocket(this.url);
    let isGreeted = false;
    this.socket = socket;
    this.awaitAnswer();
    socket.onopen = () => this.greet();
    socket.onclose = () => this.drop();
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as OnlineGame | RefusedMove;
      if ("refused" in message) return this.listener.onRefusal(message);
      // What comes before the greeting is answered does not know whose seat this is.
      const isFirst = !isGreeted;
      if (isFirst && !message.view) return;
      isGreeted = true;
      this.isAnswerDue = false;
      this.failures = 0;
      this.after(QUIET_MS[message.status === "playing" ? "playing" : "otherwise"], () => this.greet());
      this.listener.onGame(message, isFirst);
    };
  }

  private drop(): void {
    this.hangUp();
    // Spread out, so that a restarted server is not met by everyone at once.
    const wait = (RETRY_MS[this.failures++] ?? SLOWEST_RETRY_MS) * (0.6 + 0.4 * Math.random());
    this.after(wait, () => this.dial());
    this.listener.onTrouble();
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = undefined;
  }

  private after(milliseconds: number, run: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(run, milliseconds);
  }
}
