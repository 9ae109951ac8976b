import { afterEach, beforeEach, vi } from "vitest";

// A browser and a server for the online page's logic. Import this before anything of the page.

const disk = vi.hoisted(() => ({ games: new Map(), settings: new Map(), documents: new Map() }));
vi.mock("@/storage/database", () => ({
  isFull: () => false,
  transact: async (name, _mode, work) => {
    const keys = (prefix) => [...disk[name].keys()].filter((key) => key.startsWith(prefix));
    return work({
      get: async (key) => disk[name].get(key),
      put: (value, key) => disk[name].set(key, value),
      delete: (key) => disk[name].delete(key),
      getAllKeys: keys,
      getAll: (prefix) => keys(prefix).map((key) => disk[name].get(key)),
    });
  },
}));
vi.mock("@/board/sounds", () => ({ playSound: vi.fn() }));

export const server = {
  /** Each request so far, as `METHOD path` and its body. */
  requests: [],
  /** Gives a reply, an error's code, or nothing for a reply that is lost. */
  answer: (_request, _body) => undefined,
  sockets: [],
};

class Socket {
  static OPEN = 1;
  readyState = 0;
  sent = [];
  constructor() {
    server.sockets.push(this);
  }
  send(text) {
    this.sent.push(JSON.parse(text));
  }
  close() {}
  open() {
    this.readyState = Socket.OPEN;
    this.onopen();
  }
  say(message) {
    this.onmessage({ data: JSON.stringify(message) });
    return passes(0);
  }
}

async function fetch(path, { method = "GET", body, signal }) {
  const asked = [`${method} ${path.replace("?view=true", "")}`, body && JSON.parse(body)];
  server.requests.push(asked);
  const aborted = new Promise((resolve) => signal.addEventListener("abort", () => resolve(undefined)));
  const reply = await Promise.race([server.answer(...asked), aborted]);
  if (reply === undefined) throw new TypeError("lost");
  const isRefused = typeof reply === "string";
  return { ok: !isRefused, json: async () => (isRefused ? { code: reply } : reply) };
}

const globals = {
  fetch,
  WebSocket: Socket,
  IDBKeyRange: { bound: (prefix) => prefix },
  location: new URL("http://localhost/"),
  history: {},
  document: Object.assign(new EventTarget(), { hidden: false }),
  addEventListener() {},
};
for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllMocks();
  for (const store of Object.values(disk)) store.clear();
  Object.assign(server, { requests: [], sockets: [], answer: () => undefined });
  document.hidden = false;
});
afterEach(() => vi.useRealTimers());

export const passes = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);
export const never = () => new Promise(() => {});

/** A game in which Black, who is asking, has the move. */
export function game(change = {}) {
  const { moves = "f5d6" } = change;
  return {
    ...{ id: "g", version: 3, status: "playing", you: "black", turn: "black", size: 8, start: "standard" },
    ...{ moves, dealt: 0, takebacks: 0, held_ms: 0, result: null, offer: null, called_off: null },
    ...{ claim_in_ms: null, first_move_in_ms: null, rematch: null },
    players: { black: { name: "Mina" }, white: { name: "Dara" } },
    clock: { left_ms: { black: 60_000, white: 60_000 }, running: "black" },
    view: { game: { moves }, movers: ["black", "white"] },
    ...change,
  };
}

export const ENDED = { version: 9, status: "finished", result: { winner: "black", reason: "resignation" } };
