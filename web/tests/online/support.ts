import { test as base, expect, playMoves, say, square, watch, withoutCore } from "../support";

export const test = base.extend({
  /** Opens a page in a browser of its own, with its own storage. An online game needs no core, so it loads none. */
  visitor: async ({ browser, context: _checked }, use) => {
    const contexts = [];
    await use(async (options = {}) => {
      contexts.push(watch(await browser.newContext(options)));
      await withoutCore(contexts.at(-1));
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

/** Asks the server as a program would, which spares a browser for someone whose screen is not looked at. */
export async function askServer(page, path, data, token) {
  const options = {
    method: data ? "POST" : "GET",
    data,
    headers: token && { authorization: `Bearer ${token}` },
  };
  const response = await page.request.fetch(path, options);
  await expect(response).toBeOK();
  return response.json();
}

/** A program that waits as Black in a game of its own. */
export async function scriptedHost(page, setup = {}) {
  const { id, token } = await askServer(page, "api/games", { color: "black", ...setup });
  return {
    link: `./#/online/${id}`,
    move: (number, move) => askServer(page, `api/games/${id}/moves`, { number, move }, token),
    act: (action, kind) => askServer(page, `api/games/${id}/actions`, { action, kind }, token),
  };
}

/** Plays each move on the page of whoever has the turn by the server's word, until both pages show it. */
export async function playOut(players, moves) {
  const path = new URL(players.black.url().replace("#/online", "api/games")).href;
  for (const move of moves.match(/../g)) {
    await playMoves(players[(await askServer(players.black, path)).turn], move);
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

/** Winds on a page's installed clock until `isDone`, in place of waiting for its timers. */
export async function hurry(page, isDone) {
  const step = () => page.clock.fastForward(2000).then(isDone);
  await expect.poll(step, { intervals: [100] }).toBe(true);
}
