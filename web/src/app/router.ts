import { signal } from "@preact/signals";
import type { GameSpec } from "@/api/types";

export interface PageProps {
  /** The path after the page's name. */
  parts: string[];
  query: URLSearchParams;
}

export interface Route extends PageProps {
  page: string;
}

export const route = signal<Route>(parse(location.hash));

addEventListener("hashchange", () => {
  route.value = parse(location.hash);
});

function parse(hash: string): Route {
  const [path = "", ...query] = hash.replace(/^#\/?/, "").split("?");
  const [page = "play", ...parts] = path.split("/").filter(Boolean).map(decode);
  return { page, parts, query: new URLSearchParams(query.join("?")) };
}

function decode(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function href(...parts: (string | number)[]): string {
  return `#/${parts.map(encodeURIComponent).join("/")}`;
}

export function navigate(hash: string, { replace = false } = {}): void {
  if (hash === location.hash) return;
  if (replace) rewriteAddress(hash);
  else history.pushState(null, "", hash);
  route.value = parse(hash);
}

/** Tells later whether the user is still on this screen. Slow work asks before it leads anywhere. */
export function noteScreen(): () => boolean {
  const screen = (): string => href(route.peek().page, ...route.peek().parts);
  const noted = screen();
  return () => screen() === noted;
}

/** Changes the address and nothing else. The entry's state is how Back finds its way past a closed sheet. */
export function rewriteAddress(hash: string): void {
  history.replaceState(history.state, "", hash);
}

/** A game as the query of a link. */
export function gameQuery({ size, start, setup, moves, dealt }: GameSpec): string {
  const query = new URLSearchParams({ size: String(size), start, ...(setup && { setup }), moves });
  if (dealt) query.set("dealt", String(dealt));
  return `?${query}`;
}

export function gameFromQuery(query: URLSearchParams): GameSpec {
  const setup = query.get("setup");
  const dealt = Number(query.get("dealt")?.match(/^\d\d?$/)?.[0]);
  return {
    size: query.get("size") === "6" ? 6 : 8,
    start: query.get("start") === "mirrored" ? "mirrored" : "standard",
    ...(setup && { setup }),
    moves: query.get("moves") ?? "",
    ...(dealt > 0 && { dealt }),
  };
}
