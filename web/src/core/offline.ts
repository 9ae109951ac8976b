import { host } from "@/api/host";
import { stores } from "@/storage/stores";
import { isCached, runsCore, WHOLE_CORE } from "./files";
import { applyUpdate, becameReady, install, offline } from "./status";

const FIRST_RETRY_MS = 3000;
const SLOWEST_RETRY_MS = 60_000;

addEventListener("beforeinstallprompt", (event) => {
  install.value = () => {
    install.value = null;
    void (event as Event & { prompt(): Promise<unknown> }).prompt();
  };
});

/** Has the service worker keep the app, once `downloaded` has freed the link, and follows its updates. */
export async function keepOffline(downloaded: Promise<void>): Promise<void> {
  const workers = navigator.serviceWorker;
  if (!runsCore) offline.value = "no-core";
  else if (!workers) offline.value = "unavailable";
  await downloaded;
  if (!workers) return warmBrowserCache();
  // Without a core nothing works offline, but an earlier release's worker must still give way.
  if (!runsCore && !workers.controller) return;
  await persist(async () => {
    const isReady = await store(workers).catch(() => false);
    if (runsCore) offline.value = isReady ? "ready" : "failed";
    return isReady;
  });
}

/** Tries ever more rarely, until `attempt` gives true. */
async function persist(attempt: () => Promise<boolean>): Promise<void> {
  for (let wait = FIRST_RETRY_MS; !(await attempt().catch(() => false)); wait *= 2)
    await nextChance(Math.min(wait, SLOWEST_RETRY_MS));
}

/** Whether the service worker has a verified copy of every file, after fetching what it lacked. */
async function store(workers: ServiceWorkerContainer): Promise<boolean> {
  // Registering needs the network, and an installed worker does not.
  const found = await workers.getRegistration();
  const isOurs = found?.active && found.scope === new URL(".", location.href).href;
  const registration = isOurs ? found : await workers.register(`sw.js?core=${WHOLE_CORE}`);
  followUpdates(registration);
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (!worker || !(await activates(worker))) return false;
  const isReady = await new Promise<boolean>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<boolean>) => resolve(data);
    worker.addEventListener("statechange", () => resolve(false));
    worker.postMessage("mend", [port2]);
  });
  becameReady.value = isReady && !isCached && runsCore;
  return isReady;
}

function activates(worker: ServiceWorker): Promise<boolean> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (worker.state === "activated" || worker.state === "redundant") resolve(worker.state === "activated");
    };
    worker.addEventListener("statechange", look);
    look();
  });
}

function nextChance(wait: number): Promise<unknown> {
  const waiting = new AbortController();
  return new Promise((resolve) => {
    addEventListener("online", resolve, { signal: waiting.signal });
    document.addEventListener("visibilitychange", resolve, { signal: waiting.signal });
    setTimeout(resolve, wait);
  }).finally(() => waiting.abort());
}

let followed: ServiceWorkerRegistration | undefined;

function followUpdates(registration: ServiceWorkerRegistration): void {
  if (followed === registration) return;
  followed = registration;
  const watch = (worker: ServiceWorker | null): void => {
    const offer = (): void => {
      if (worker?.state === "installed" && registration.active)
        applyUpdate.value = () => void switchTo(registration);
    };
    worker?.addEventListener("statechange", offer);
    offer();
  };
  watch(registration.waiting);
  watch(registration.installing);
  registration.addEventListener("updatefound", () => watch(registration.installing));
  // With no network there is no update to find.
  const check = (): void => void (document.hidden || registration.update().catch(() => {}));
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
}

/** Only the tab that asks reloads, and only after its writes are on the disk. */
async function switchTo({ waiting }: ServiceWorkerRegistration): Promise<void> {
  await Promise.all(Object.values(stores).map((one) => one.get("")));
  if (!waiting) return location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take-over");
}

/** On plain HTTP, the server's files stay in the browser's own cache, so an open tab outlives the server. */
async function warmBrowserCache(): Promise<void> {
  if (!runsCore || !host.peek().call) return;
  let left: string[] | undefined;
  await persist(async () => {
    left ??= (await (await fetch("assets.json")).json()) as string[];
    for (; left[0]; left.shift()) await (await fetch(left[0])).blob();
    return true;
  });
}
