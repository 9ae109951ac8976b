// The service worker. Above this line the build puts `RELEASE = { version, entry, files, cores, sums }`
// and `checksum`. It keeps and gives out only what it has verified.

const PREFIX = `gusheh ${self.registration.scope} `;
const CACHE = PREFIX + RELEASE.version;
const PAGE = "";
const core = RELEASE.cores[new URL(self.location.href).searchParams.get("core")] ?? RELEASE.cores.simd;
const NAMES = [PAGE, ...RELEASE.files, ...(core ? [core] : [])];

self.addEventListener("install", (event) => event.waitUntil(storeRelease()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));

self.addEventListener("message", (event) => {
  // A new release waits until every tab has closed, or until the player asks for it.
  if (event.data === "take-over") self.skipWaiting();
  const answer = (isWhole) => () => event.ports[0].postMessage(isWhole);
  if (event.data === "mend") event.waitUntil(storeRelease().then(answer(true), answer(false)));
});

self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(self.registration.scope)) return;
  const [path] = url.slice(self.registration.scope.length).split(/[?#]/);
  const name = path === "index.html" ? PAGE : path;
  if (NAMES.includes(name)) event.respondWith(ownFile(name, event.request));
  // A tab that still runs an older release asks for that one's files.
  else if (name.startsWith("assets/")) event.respondWith(olderFile(event.request));
});

async function ownFile(name, request) {
  const copy = await soundCopy(name, CACHE).catch(() => undefined);
  return copy ?? fetch(request);
}

async function olderFile(request) {
  const copy = request.cache === "reload" ? undefined : await caches.match(request, { ignoreVary: true });
  return copy ?? fetch(request);
}

/** Hosts add lines of their own to a page, so that is known by its script alone. */
async function isSound(name, response) {
  if (!response?.ok) return false;
  if (name === PAGE) return (await response.clone().text()).includes(RELEASE.entry);
  return RELEASE.sums[name].includes(checksum(new Uint8Array(await response.clone().arrayBuffer())));
}

async function soundCopy(name, cacheName) {
  const copy = await caches.match(`./${name}`, { cacheName, ignoreVary: true });
  return (await isSound(name, copy)) ? copy : undefined;
}

/** A name under assets/ holds a hash of its content, so a sound copy in any cache is the right one. */
async function findSound(name) {
  for (const cacheName of name.startsWith("assets/") ? await ownCaches() : []) {
    const copy = await soundCopy(name, cacheName);
    if (copy) return copy;
  }
  // The browser may have cached a wrong answer, which only a reload replaces.
  for (const cache of ["no-cache", "reload"]) {
    const response = await fetch(`./${name}`, { cache });
    if (await isSound(name, response)) return response;
  }
  throw new Error(`the host has no sound copy of ./${name}`);
}

/** Fetches what is missing or damaged. When an install fails here, the old release stays in charge. */
async function storeRelease() {
  const cache = await caches.open(CACHE);
  const store = async (name) => {
    if (await soundCopy(name, CACHE)) return;
    const response = await findSound(name);
    // A copy, because a response that was redirected may not answer a navigation.
    await cache.put(`./${name}`, new Response(await response.blob(), { headers: response.headers }));
  };
  // All are tried, so that the next attempt has only the failures left.
  const failure = (await Promise.allSettled(NAMES.map(store))).find(({ status }) => status === "rejected");
  if (failure) throw failure.reason;
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function takeOver() {
  const tabs = await self.clients.matchAll();
  // Another open tab still runs an older release, and may yet ask for its files.
  if (tabs.length <= 1) {
    const stale = (await ownCaches()).filter((name) => name !== CACHE);
    await Promise.all(stale.map((name) => caches.delete(name)));
  }
  await self.clients.claim();
}
