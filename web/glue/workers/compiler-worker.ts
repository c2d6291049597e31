// Answers the page's requests. web/app/src/compiler.rs is the other side.

import { instantiate, type Session, type WorkerModule } from "../worker-module";
import type * as GraphLayout from "./lay-out";
import { urlOf } from "./tools-module";

type Job = [text: string | undefined, request: unknown];

/** The blocks of bytes that web/engine/src/packed.rs makes. None lies inside a list. */
function blocksIn(value: unknown): ArrayBuffer[] {
  if (value instanceof Uint8Array) return [value.buffer as ArrayBuffer];
  const isRecord = typeof value === "object" && value !== null && !Array.isArray(value);
  return isRecord ? Object.values(value).flatMap(blocksIn) : [];
}

function post(reply: unknown): void {
  postMessage(reply, { transfer: blocksIn(reply) });
}

/** What web/worker/src/session.rs calls. */
const coroscope: { post: typeof post; layOut?: typeof GraphLayout.layOut } = { post };

/** If this fails, the graph says that it could not be laid out, and the rest still shows. */
async function loadGraphLayout(): Promise<void> {
  const library = (await import(urlOf("lay-out.js")).catch(() => undefined)) as typeof GraphLayout | undefined;
  if (library) coroscope.layOut = library.layOut;
}

async function answer(session: Session, [text, request]: Job): Promise<void> {
  if (!coroscope.layOut && session.drawsGraphs(request)) await loadGraphLayout();
  session.answer(text, request);
}

async function start(module: WorkerModule): Promise<void> {
  Object.assign(globalThis, { coroscope });
  const session = (await instantiate(module)).Session.start();
  addEventListener("message", ({ data }: MessageEvent<Job>) => void answer(session, data).catch(reportError));
}

// A trap is told to the page as any other crash is, rather than to the console.
addEventListener("error", (event) => {
  event.preventDefault();
  postMessage({ Crashed: event.message });
});

// A rejected promise raises no error event unless it is reported.
addEventListener("message", ({ data }: MessageEvent<WorkerModule>) => void start(data).catch(reportError), {
  once: true,
});
