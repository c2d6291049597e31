/** The site's `clang/toolchain.json`, which web/glue/build/pack-clang.ts writes. */
export interface Toolchain {
  /** As the page shows it: the compiler, the target and the libraries' versions. */
  name: string;
  /** What makes clang compile for that target, with those headers. */
  flags: string[];
  /** Of the files once they are unpacked. */
  bytes: number;
}
