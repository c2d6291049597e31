import type { Application, Build } from "../module";
import { layOut } from "./lay-out";

/** The blocks of bytes that web/engine/src/packed.rs makes. None lies inside a list. */
function blocksIn(value: unknown): ArrayBuffer[] {
  if (value instanceof Uint8Array) return [value.buffer as ArrayBuffer];
  const isRecord = typeof value === "object" && value !== null && !Array.isArray(value);
  return isRecord ? Object.values(value).flatMap(blocksIn) : [];
}

function post(reply: unknown): void {
  postMessage(reply, { transfer: blocksIn(reply) });
}

async function start({ script, module, rest }: Build): Promise<void> {
  const application = (await import(script)) as Application;
  Object.assign(globalThis, { coroscope: { layOut, post } });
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
addEventListener("message", (event: MessageEvent<Build>) => void start(event.data).catch(reportError), { once: true });
