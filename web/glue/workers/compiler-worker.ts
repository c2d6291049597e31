import type { Application, Start } from "../module";
import { layOut } from "./lay-out";

async function start({ script, module, rest }: Start): Promise<void> {
  const application = (await import(script)) as Application;
  Object.assign(globalThis, { coroscope: { layOut } });
  const primary = await application.default({ module_or_path: module });
  if (rest) await WebAssembly.instantiate(rest, { primary });
  application.runWorker();
}

// A trap is told to the page as any other crash is, rather than to the console.
addEventListener("error", (event) => {
  event.preventDefault();
  postMessage({ Crashed: event.message });
});

// A rejected promise raises no error event unless it is reported.
addEventListener("message", (event: MessageEvent<Start>) => void start(event.data).catch(reportError), { once: true });
