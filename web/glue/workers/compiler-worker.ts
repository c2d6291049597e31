import type { Application, Start } from "../module";
import { layOut } from "./lay-out";

async function start({ script, module }: Start): Promise<void> {
  const application = (await import(script)) as Application;
  Object.assign(globalThis, { coroscope: { layOut } });
  await application.default({ module_or_path: module });
  application.runWorker();
}

// A rejected promise never reaches the page, but a reported error does.
addEventListener("message", (event: MessageEvent<Start>) => void start(event.data).catch(reportError), { once: true });
