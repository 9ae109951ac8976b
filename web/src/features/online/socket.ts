import type { OnlineGame } from "@/api/types";
import { gamePath } from "@/online/requests";

const QUIET_MS = 8000;
const ANSWER_MS = 6000;
const CONNECT_MS = 12_000;
const RETRY_MS = [200, 600, 1500];
const SLOWEST_RETRY_MS = 2500;

interface Listener {
  token: () => string | undefined;
  /** `isFirst` marks the answer to the first greeting on a connection. */
  onGame: (game: OnlineGame, isFirst: boolean) => void;
  onDrop: () => void;
}

/** A game's WebSocket, which notices a line that died in silence and dials again for ever. */
export class GameSocket {
  private readonly url: string;
  private readonly listener: Listener;
  private readonly signal: AbortSignal;
  private socket?: WebSocket;
  /** The one thing that is due next: a greeting, giving up, or dialling. */
  private timer?: ReturnType<typeof setTimeout>;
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
    if (!this.socket) {
      this.dial();
    } else if (this.socket.readyState === WebSocket.OPEN) {
      this.socket.send(JSON.stringify({ token: this.listener.token(), view: true }));
      this.after(ANSWER_MS, () => this.drop());
    }
  }

  private dial(): void {
    const socket = new WebSocket(this.url);
    let isGreeted = false;
    this.socket = socket;
    this.after(CONNECT_MS, () => this.drop());
    socket.onopen = () => this.greet();
    socket.onclose = () => this.drop();
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const game = JSON.parse(data) as OnlineGame;
      // What comes before the greeting is answered does not know whose seat this is.
      const isFirst = !isGreeted;
      if (isFirst && !game.view) return;
      isGreeted = true;
      this.failures = 0;
      this.after(QUIET_MS, () => this.greet());
      this.listener.onGame(game, isFirst);
    };
  }

  private drop(): void {
    this.hangUp();
    // Spread out, so that a restarted server is not met by everyone at once.
    const wait = (RETRY_MS[this.failures++] ?? SLOWEST_RETRY_MS) * (0.6 + 0.4 * Math.random());
    this.after(wait, () => this.dial());
    this.listener.onDrop();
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
