import { expect } from "@playwright/test";

/** Asks the run's own server, apart from any page. */
export async function askServer(path, body = undefined, token = undefined) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const init = body && { method: "POST", headers, body: JSON.stringify(body) };
  const reply = await fetch(process.env.GUSHEH_URL_server + path, init);
  expect(reply.ok, await reply.clone().text()).toBe(true);
  return reply.json();
}

/** Every legal move's exact score, from the native core. */
export async function nativeScores(game) {
  const request = { kind: "scores", game, depth: 60 };
  const { moves, exact } = await askServer("api/call", { area: "coach", request });
  expect(exact).toBe(true);
  return moves;
}
