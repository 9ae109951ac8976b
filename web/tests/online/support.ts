import { test as base, expect, playMoves, say, square, watch } from "../support";

export const test = base.extend({
  /** Opens a page in a browser of its own, with its own storage. */
  visitor: async ({ browser, context: _checked }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      contexts.push(watch(await browser.newContext(options)));
      return contexts.at(-1).newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

export function button(page, id, language = "en") {
  return page.getByRole("button", { name: say(language, id), exact: true });
}

export function counter(page, side) {
  return page.locator(`.counter[data-side=${side}]`);
}

/** Makes a game as Black, and gives its address. `setup` reaches what the sheet does not offer. */
export async function invite(page, setup = {}, base = "./") {
  await page.goto(`${base}#/online`);
  await page.route(
    (url) => url.pathname === "/api/games",
    (route) => {
      const body = route.request().postDataJSON();
      return route.continue(body ? { postData: { ...body, color: "black", ...setup } } : {});
    },
  );
  await button(page, "online-new").click();
  await button(page, "online-create").click();
  await expect(page.locator(".online-code")).toBeVisible();
  await page.unrouteAll({ behavior: "wait" });
  return page.url();
}

export async function join(page, link, language = "en") {
  await page.goto(link);
  await button(page, "online-join", language).click();
  await expect(page.getByRole("grid")).toBeVisible();
}

/** Plays each move on the page of whoever has the turn by the server's word, until both pages show it. */
export async function playOut(players, moves) {
  const { origin, hash } = new URL(players.black.url());
  const read = async () => (await fetch(`${origin}/api/games/${hash.split("/").at(-1)}`)).json();
  for (const move of moves.match(/../g)) {
    const before = await read();
    await playMoves(players[before.turn], move);
    await expect.poll(async () => (await read()).moves, { intervals: [20] }).toBe(before.moves + move);
    for (const page of Object.values(players)) {
      await expect(square(page, move)).not.toHaveAttribute("data-disc", "none");
    }
  }
}

export async function expectDiscs(pages, black, white) {
  for (const page of pages) {
    await expect(page.locator(".counter-count")).toHaveText([String(black), String(white)]);
  }
}

/** Stands between a page and the server, and can cut both its socket and its requests. */
export async function line(page) {
  let [isCut, sockets] = [false, []];
  await page.routeWebSocket(/live$/, (socket) => {
    if (isCut) return socket.close();
    sockets.push(socket, socket.connectToServer());
  });
  await page.route("**/api/games/**", (route) => (isCut ? route.abort() : route.fallback()));
  return {
    async cut() {
      isCut = true;
      await Promise.all(sockets.map((socket) => socket.close()));
      sockets = [];
    },
    mend() {
      isCut = false;
    },
  };
}
