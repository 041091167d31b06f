// On every page. Starts the service worker once the page has had the network to itself.

const SETTLING_MS = 1500;
const servedByDots = document.querySelector('script[src^="/_dots/"]') !== null;

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register(new URL("../sw.js", import.meta.url), {
    updateViaCache: "none",
  });
  const topUp = () => registration.active?.postMessage("top up");
  navigator.serviceWorker.addEventListener("controllerchange", topUp);
  addEventListener("online", topUp);
  // A message would wake the worker that is making way, and hold up the one that is waiting.
  if (!registration.waiting) topUp();
  await registration.update();
}

if ("serviceWorker" in navigator && !servedByDots) {
  // It fails with no network, or where storage is blocked. The page works all the same.
  addEventListener("load", () => setTimeout(() => register().catch(() => {}), SETTLING_MS));
}
