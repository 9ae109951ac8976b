import { host } from "@/api/host";
import { fetchJson } from "@/api/http";

/** Rejects while a server on plain HTTP is away: with no offline copy, a reload would lose the open page. */
export async function reloadIfSafe(): Promise<void> {
  if (!navigator.serviceWorker && host.peek().call) await fetchJson("api/host");
  await reloadAfresh();
}

/** A plain reload would take scripts from the browser's cache, which may hold a host's wrong answer. */
export async function reloadAfresh(): Promise<void> {
  const names = performance.getEntriesByType("resource").map(({ name }) => name);
  const code = [...new Set(names)].filter((name) => /\.(js|css)$/.test(name));
  const fetched = Promise.allSettled(
    code.map(async (name) => (await fetch(name, { cache: "reload" })).blob()),
  );
  await Promise.race([fetched, new Promise((resolve) => setTimeout(resolve, 5000))]);
  location.reload();
}
