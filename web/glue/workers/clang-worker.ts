// Turns C++ into IR by running the jobs that web/tools/src/build.rs names. web/app/src/clang.rs is the other side.

import { Clang, FOLDER, SOURCE } from "./load-clang";
import { loadTools, type Tools, Unavailable } from "./tools-module";

interface Job {
  source: string;
  flags: string;
}

type Reply =
  | { loading: number }
  | "compiling"
  | { finished: { ir: string | null; messages: string; toolchain: string } }
  | { unavailable: string };

const reply: (message: Reply) => void = postMessage;

let loading: Promise<[Clang, Tools]> | undefined;

async function compile({ source, flags }: Job): Promise<void> {
  loading ??= Promise.all([Clang.load((percent) => reply({ loading: percent })), loadTools()]);
  const [clang, { Build }] = await loading;
  reply("compiling");
  const build = new Build();
  let next = build.start(SOURCE, FOLDER, clang.flags, flags);
  while (next.kind === "run") next = build.advance(await clang.run(next.arguments, source, next.inputs));
  build.free();
  const ir = next.kind === "done" ? next.ir : null;
  reply({ finished: { ir, messages: next.messages, toolchain: clang.toolchain.name } });
}

function giveUp(error: unknown): void {
  reply({ unavailable: error instanceof Unavailable ? error.message : String(error) });
}

addEventListener("message", ({ data }: MessageEvent<Job>) => void compile(data).catch(giveUp));
