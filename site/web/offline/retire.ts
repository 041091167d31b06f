// What `dots serve` gives a browser that asks for a service worker: it takes the old one's place, and goes.

import { COURSE, worker } from "./scope.ts";

async function retire(): Promise<void> {
  await worker.registration.unregister();
  for (const name of await caches.keys()) if (name.startsWith(COURSE)) await caches.delete(name);
}

worker.addEventListener("install", (event) => event.waitUntil(worker.skipWaiting()));
worker.addEventListener("activate", (event) => event.waitUntil(retire()));
