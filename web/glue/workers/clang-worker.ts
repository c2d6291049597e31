// Turns C++ into unsplit IR with clang built for WebAssembly. web/app/src/clang.rs is the other side.

import { Clang, Unavailable } from "./load-clang";

interface Job {
  source: string;
  flags: string[];
}

type Reply =
  | { loading: number }
  | "compiling"
  | { finished: { ir: string | undefined; messages: string; toolchain: string } }
  | { unavailable: string };

const reply: (message: Reply) => void = postMessage;

const FIXED_FLAGS = `-std=c++20 -fno-discard-value-names -Xclang -disable-llvm-passes -S -emit-llvm input.cpp -o input.ll`;

async function compile(clang: Clang, { source, flags }: Job): Promise<void> {
  reply("compiling");
  const { files, stderr } = await clang.run([...FIXED_FLAGS.split(" "), ...flags], { "input.cpp": source });
  const ir = files["input.ll"];
  reply({
    finished: {
      ir: ir instanceof Uint8Array ? new TextDecoder().decode(ir) : undefined,
      messages: stderr,
      toolchain: clang.toolchain.name,
    },
  });
}

let loaded: Promise<Clang> | undefined;
addEventListener("message", (event: MessageEvent<Job>) => {
  loaded ??= Clang.load((percent) => reply({ loading: percent }));
  loaded
    .then((clang) => compile(clang, event.data))
    .catch((error: unknown) => reply({ unavailable: error instanceof Unavailable ? error.message : String(error) }));
});
