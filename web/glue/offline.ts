import type { SiteFiles } from "./module";

/** Tells the service worker which files make up this build, so that it can serve them with no network. */
export async function keepForOffline(fetched: string[], optional: string[]): Promise<void> {
  // Absent outside a secure context, where the page simply needs its server.
  if (!("serviceWorker" in navigator)) return;
  const links = [...document.querySelectorAll<HTMLLinkElement>("link[href]")].map((link) => link.href);
  const scripts = [...document.scripts].map((script) => script.src);
  const fixed = ["./", "compiler-worker.js", "clang-worker.js"].map((path) => new URL(path, location.href).href);
  await navigator.serviceWorker.register("service-worker.js");
  const { active } = await navigator.serviceWorker.ready;
  const needed = [...new Set([...links, ...scripts, ...fetched, ...fixed])];
  active?.postMessage({ needed, optional } satisfies SiteFiles);
}
