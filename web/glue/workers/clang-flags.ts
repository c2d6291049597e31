/** Makes clang emit unsplit IR for AArch64. Its only standard library is built for WASI, and wants to see __wasi__. */
export const FIXED_FLAGS: string[] = `--target=aarch64-linux-gnu -std=c++20 -nostdinc++ -D__wasi__
  -isystem /usr/include/c++/v1 -isystem /usr/include/wasm32-wasip1 -fno-discard-value-names -fno-color-diagnostics
  -fno-caret-diagnostics -Xclang -disable-llvm-passes -S -emit-llvm input.cpp -o input.ll`.split(/\s+/);
