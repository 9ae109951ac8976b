import { stores } from "@/storage/stores";
import { applyUpdate, becameReady, install, offline } from "./status";

addEventListener("beforeinstallprompt", (event) => {
  install.value = () => {
    install.value = null;
    void (event as Event & { prompt(): Promise<unknown> }).prompt();
  };
});

// Browsers grant this to an installed app without asking, and then never evict its games.
addEventListener("appinstalled", () => void navigator.storage?.persist?.());

/** Registers the service worker once `downloaded` has freed the link, and follows its updates. */
export async function keepOffline(build: string, downloaded: Promise<void>): Promise<void> {
  const workers = navigator.serviceWorker;
  if (!workers) {
    offline.value = "unavailable";
    return;
  }
  if (workers.controller) offline.value = "ready";
  await downloaded;
  const register = (): Promise<void> =>
    workers.register(`sw.js?core=${build}`).then(follow).catch(noteFailure);
  const check = (): void => {
    if (document.hidden) return;
    if (offline.peek() === "failed") void register();
    // With no network there is no update to find.
    else
      workers
        .getRegistration()
        .then((found) => found?.update())
        .catch(() => {});
  };
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);
  await register();
}

function noteFailure(): void {
  if (offline.peek() !== "ready") offline.value = "failed";
}

function follow(registration: ServiceWorkerRegistration): void {
  if (registration.active) offline.value = "ready";
  const watch = (worker: ServiceWorker | null): void => {
    const react = (): void => {
      if (worker?.state === "redundant") noteFailure();
      if (worker?.state === "installed" && registration.active)
        applyUpdate.value = () => void switchTo(registration);
      if (worker?.state === "activated" && offline.peek() !== "ready") {
        offline.value = "ready";
        becameReady.value = true;
      }
    };
    worker?.addEventListener("statechange", react);
    react();
  };
  watch(registration.waiting);
  watch(registration.installing);
  registration.addEventListener("updatefound", () => watch(registration.installing));
}

/** Only the tab that asks reloads, and only after its writes are on the disk. */
async function switchTo({ waiting }: ServiceWorkerRegistration): Promise<void> {
  await Promise.all(Object.values(stores).map((store) => store.get("")));
  if (!waiting) return location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take-over");
}
