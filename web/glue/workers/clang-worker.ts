// Turns C++ into IR by running the jobs that web/worker/src/build.rs names. web/app/src/clang.rs is the other side.

import { instantiate, type WorkerExports, type WorkerModule } from "../worker-module";
import { Clang, FOLDER, SOURCE, Unavailable } from "./load-clang";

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

let giveModule: (module: WorkerModule) => void;
const compiler: Promise<WorkerExports> = new Promise<WorkerModule>((give) => (giveModule = give)).then(instantiate);
let loading: Promise<Clang> | undefined;

async function compile({ source, flags }: Job): Promise<void> {
  loading ??= Clang.load((percent) => reply({ loading: percent }));
  const [clang, { Build }] = await Promise.all([loading, compiler]);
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

// The page may ask for a compile before it has the module to send.
addEventListener("message", ({ data }: MessageEvent<Job | WorkerModule>) => {
  if ("module" in data) giveModule(data);
  else compile(data).catch(giveUp);
});
