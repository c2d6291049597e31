// Makes the site work offline. The network always comes first, so a new build is never hidden by an old one.

import type { SiteFiles } from "../module";

declare const self: ServiceWorkerGlobalScope;
declare const CLANG_VERSION: string;

const { scope } = self.registration;
const SITE_CACHE = `${scope} site`;
const CLANG_CACHE = `${scope} clang ${CLANG_VERSION}`;
const OPTIONAL = /-fast(\.js|_bg\.wasm)$/;

/** Stores one build whole, then forgets the files of earlier ones. */
async function keep({ needed, optional }: SiteFiles): Promise<void> {
  const cache = await caches.open(SITE_CACHE);
  await cache.addAll(needed);
  const outdated = (await cache.keys()).filter(({ url }) => !needed.includes(url) && !optional.includes(url));
  const oldClangs = (await caches.keys()).filter((name) => name.startsWith(`${scope} clang`) && name !== CLANG_CACHE);
  await Promise.all([
    ...outdated.map((request) => cache.delete(request)),
    ...oldClangs.map((name) => caches.delete(name)),
  ]);
}

async function siteFile(event: FetchEvent): Promise<Response> {
  const { request } = event;
  try {
    const response = await fetch(request);
    if (response.ok && OPTIONAL.test(request.url)) {
      const copy = response.clone();
      event.waitUntil(caches.open(SITE_CACHE).then((cache) => cache.put(request, copy)));
    }
    return response;
  } catch {
    const key = request.mode === "navigate" ? scope : request;
    return (await caches.match(key, { cacheName: SITE_CACHE, ignoreVary: true })) ?? Response.error();
  }
}

/** clang is too large to fetch twice. */
async function clangFile(event: FetchEvent): Promise<Response> {
  const cache = await caches.open(CLANG_CACHE);
  const cached = await cache.match(event.request, { ignoreVary: true });
  if (cached) return cached;
  const response = await fetch(event.request);
  if (response.ok) event.waitUntil(cache.put(event.request, response.clone()));
  return response;
}

self.addEventListener("install", () => void self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(keep(event.data as SiteFiles)));
self.addEventListener("fetch", (event) => {
  event.respondWith(event.request.url.startsWith(`${scope}clang/`) ? clangFile(event) : siteFile(event));
});
