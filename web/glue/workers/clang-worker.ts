// Builds, checks or shrinks C++ by running the jobs that web/tools/src/build.rs names. web/app/src/clang.rs is the other side.

import { Clang, FOLDER } from "./load-clang";
import { loadTools, type Tools, Unavailable } from "./tools-module";

interface Job {
  task: string;
  source: string;
  flags: string;
}

type Reply =
  | { loading: number }
  | "loaded"
  | { finished: { product: unknown; messages: string; toolchain: string } }
  | { unavailable: string };

const reply: (message: Reply) => void = postMessage;

let loading: Promise<[Clang, Tools]> | undefined;

async function load(): Promise<[Clang, Tools]> {
  const loaded = await Promise.all([Clang.load((percent) => reply({ loading: percent })), loadTools()]);
  reply("loaded");
  return loaded;
}

async function compile({ task, source, flags }: Job): Promise<void> {
  const [clang, { Build }] = await (loading ??= load());
  const build = new Build(source);
  let next = build.start(task, FOLDER, clang.flags, flags);
  while (next.kind === "run") next = build.advance(await clang.run(next.arguments, source, next.inputs));
  build.free();
  reply({ finished: { product: next.product, messages: next.messages, toolchain: clang.toolchain.name } });
}

function giveUp(error: unknown): void {
  reply({ unavailable: error instanceof Unavailable ? error.message : String(error) });
}

addEventListener("message", ({ data }: MessageEvent<Job>) => void compile(data).catch(giveUp));
