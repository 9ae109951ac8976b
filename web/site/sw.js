// The service worker. The build puts `const RELEASE = { version, entry, files, cores }` above this line.

const PREFIX = `gusheh ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE.version;
const cores = RELEASE.cores[new URL(self.location.href).searchParams.get("core")] ?? RELEASE.cores.simd;

self.addEventListener("install", (event) => event.waitUntil(storeRelease()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

// A new release waits until every tab has closed, or until the player asks for it.
self.addEventListener("message", ({ data }) => data === "take-over" && self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(self.registration.scope)) return;
  const [name] = url.slice(self.registration.scope.length).split(/[?#]/);
  event.respondWith(stored(name === "index.html" ? "" : name).then((found) => found ?? fetch(event.request)));
});

/** A name under assets/ holds a hash of its content, so any release's copy is the right one. */
function stored(name) {
  const options = name.startsWith("assets/") ? {} : { cacheName: CACHE };
  return caches.match(`./${name}`, { ...options, ignoreVary: true });
}

/** All of the release or none: a failure here leaves the old one in charge. */
async function storeRelease() {
  const cache = await caches.open(CACHE);
  const store = async (name) => {
    const response =
      (name.startsWith("assets/") && (await stored(name))) ||
      (await fetch(`./${name}`, { cache: "no-cache" }));
    if (!response.ok) throw new Error(`${response.status} for ${name}`);
    if (name === "" && !(await response.clone().text()).includes(RELEASE.entry)) {
      throw new Error("the host is between two releases");
    }
    // A copy, because a response that was redirected may not answer a navigation.
    await cache.put(`./${name}`, new Response(response.body, { headers: response.headers }));
  };
  await Promise.all(["", ...RELEASE.files, ...cores].map(store));
}

async function takeOver() {
  const tabs = await self.clients.matchAll();
  // Another open tab still runs an older release, and may yet ask for its files.
  if (tabs.length <= 1) {
    const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    await Promise.all(stale.map((name) => caches.delete(name)));
  }
  await self.clients.claim();
}
