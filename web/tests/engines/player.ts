/** Runs in the page, and leaves there `window.player`, which waits for things and taps them. */
export function installPlayer() {
  const { setTimeout: later } = window;
  const find = (selector) => document.querySelector(selector);
  const until = async (look, what = String(look)) => {
    for (const began = Date.now(); Date.now() - began < 90_000; ) {
      const found = await look();
      if (found) return found;
      await new Promise((resolve) => later(resolve, 5));
    }
    throw new Error(`waited in vain for ${what}; the page says: ${document.body.textContent}`);
  };
  const see = (selector) => until(() => find(selector), selector);
  const named = (text) =>
    [...document.querySelectorAll("a, button")].find((control) => control.textContent.trim() === text);

  // The computer's pause before its move is for people.
  window.setTimeout = (run, ms, ...rest) => later(run, ms > 150 && ms < 1800 ? 0 : ms, ...rest);

  // The page hides a core's fault by asking again, so the workers' own answers are watched.
  const core = { answers: 0, faults: [] };
  const watched = new WeakSet();
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (order) {
    if (!watched.has(this)) {
      watched.add(this);
      this.addEventListener("message", ({ data }) => {
        core.answers++;
        // That is how a core asks for the book.
        if (data.json?.includes('"no-book"')) return;
        if (!data.json || data.json.startsWith('{"error"')) core.faults.push(data.json ?? data.crash);
      });
    }
    postMessage.call(this, order);
  };

  let seed = 1;
  window.player = {
    core,
    until,
    see,
    tap: async (selector) => (await see(selector)).click(),
    press: async (text) => (await until(() => named(text), text)).click(),
    board: () =>
      [...document.querySelectorAll("main [role=gridcell]")]
        .map(({ dataset }) => ({ black: "X", white: "O" })[dataset.disc] ?? "-")
        .join(""),
    /** Plays seeded random moves until the result shows, and gives the number of discs. */
    async finishGame() {
      await see("[data-legal]");
      while (!(await see("[data-legal], .result")).matches(".result") && !find(".result")) {
        const legal = document.querySelectorAll("[data-legal]");
        seed = (seed * 48271) % 2147483647;
        const square = legal[seed % legal.length];
        square?.click();
        await until(() => square?.dataset.disc !== "none", "the move to show");
      }
      return this.board().replaceAll("-", "").length;
    },
  };
}
