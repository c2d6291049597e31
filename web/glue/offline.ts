import { exampleUrl, files } from "./files";
import { loadWorkerModule } from "./start-worker";

async function store(examples: string[]): Promise<void> {
  // Once the browser's cache has the largest file, storing it costs no second download.
  await loadWorkerModule();
  const links = [...document.querySelectorAll<HTMLLinkElement>("link[href]")].map((link) => link.href);
  const scripts = [...document.scripts].map((script) => script.src);
  const page = new URL("./", location.href).href;
  const build = new Set([page, ...links, ...scripts, ...Object.values(files), ...examples.map(exampleUrl)]);
  await navigator.serviceWorker.register("service-worker.js");
  const { active } = await navigator.serviceWorker.ready;
  active?.postMessage([...build]);
}

/** Tells the service worker which files make up this build, so that it can serve them with no network. */
export function keepForOffline(examples: string[]): void {
  // It is absent outside a secure context, and refused in some private windows. The page then needs its server.
  if (!("serviceWorker" in navigator)) return;
  store(examples).catch((error: unknown) => console.warn("Coroscope will not work offline:", error));
}
