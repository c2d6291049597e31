// Makes the site work offline. The network always comes first, so a new build is never hidden by an old one.

declare const self: ServiceWorkerGlobalScope;
declare const BUILD: string;
declare const CLANG_BUILD: string;

const { scope } = self.registration;
const SITE_CACHE = `${scope} site`;
const CLANG_CACHE = `${scope} clang ${CLANG_BUILD}`;

/** Stores one build whole, then forgets the files of earlier ones. */
async function keep(build: string[]): Promise<void> {
  const cache = await caches.open(SITE_CACHE);
  await cache.addAll(build);
  for (const request of await cache.keys()) {
    if (!build.includes(request.url) && !request.url.endsWith(`?${BUILD}`)) await cache.delete(request);
  }
  for (const name of await caches.keys()) {
    if (name.startsWith(`${scope} clang`) && name !== CLANG_CACHE) await caches.delete(name);
  }
}

/** A proxy that answers for a server that is down is no better than no network. */
async function siteFile(request: Request): Promise<Response> {
  const response = await fetch(request).catch(() => Response.error());
  if (response.type !== "error" && response.status < 500) return response;
  const key = request.mode === "navigate" ? scope : request;
  return (await caches.match(key, { cacheName: SITE_CACHE, ignoreVary: true })) ?? response;
}

/** Only those who use the tools fetch them, so they are stored as they pass. */
async function toolsFile(event: FetchEvent): Promise<Response> {
  const response = await siteFile(event.request);
  const copy = response.clone();
  if (response.ok) event.waitUntil(caches.open(SITE_CACHE).then((cache) => cache.put(event.request, copy)));
  return response;
}

/** clang is too large to fetch twice. */
async function clangFile(event: FetchEvent): Promise<Response> {
  const cache = await caches.open(CLANG_CACHE);
  const cached = await cache.match(event.request, { ignoreVary: true });
  if (cached) return cached;
  const response = await fetch(event.request).catch(() => Response.error());
  if (response.ok) event.waitUntil(cache.put(event.request, response.clone()));
  return response;
}

self.addEventListener("install", () => void self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(keep(event.data as string[])));
self.addEventListener("fetch", (event) => {
  const { url } = event.request;
  if (url.startsWith(`${scope}clang/`)) event.respondWith(clangFile(event));
  else if (url.startsWith(`${scope}coroscope-tools`)) event.respondWith(toolsFile(event));
  else event.respondWith(siteFile(event.request));
});
