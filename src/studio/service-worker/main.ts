// Keeps the whole studio for use offline. A new release takes over as soon as all of it is here. A page that is open
// goes on with its own release, whose files stay until no page can need them.
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { isOnThisComputer } from "../shell/address.js";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const FILES: PrecacheEntry[];

const { scope } = self.registration;
// Several copies of the studio may share a host.
const cacheName = `gridwright:${scope}`;
const precache = new PrecacheController({ cacheName });
precache.addToCacheList(FILES);

// The command's server answers at once or not at all, and may have been upgraded since the last visit.
registerRoute(
  ({ request, url }) => request.mode === "navigate" && isOnThisComputer(url),
  ({ request, url }) =>
    fetch(request).catch(
      async () => (await precache.matchPrecache(url.pathname.replace(/\/$/, "/index.html"))) ?? Response.error(),
    ),
);
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
registerRoute(
  ({ url }) => url.href.startsWith(scope),
  async ({ request }) => (await caches.match(request, { cacheName })) ?? fetch(request),
);

self.addEventListener("install", (event) => event.waitUntil(precache.install(event).then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A page sends the address of its script, whose name has a hash of all the code, and hears whether that is this release's.
self.addEventListener("message", (event) => {
  const isCurrent = precache.getCacheKeyForURL(event.data) !== undefined;
  event.source?.postMessage({ isCurrent });
  if (isCurrent) event.waitUntil(dropOtherReleases(event));
});

async function dropOtherReleases(event: ExtendableEvent): Promise<void> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isOnlyPage = pages.filter(({ url }) => url.startsWith(scope)).length === 1;
  if (isOnlyPage && !self.registration.installing && !self.registration.waiting) await precache.activate(event);
}
