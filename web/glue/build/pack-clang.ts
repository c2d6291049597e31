// Makes the site's `clang` folder: YoWASP's clang, with the headers of AArch64 Linux in place of WASI's.

import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

import { createTar, parseTar, type TarFileInput } from "nanotar";

import type { Toolchain } from "../toolchain";

const PACKAGE = "node_modules/@yowasp/clang/gen";
/** clang sees its contents under /usr. */
const RESOURCES = "llvm-resources.tar";
const TARGET = "aarch64-linux-gnu";
const CROSS_COMPILER = `${TARGET}-g++`;
const CPP_HEADERS = "include/c++";
const C_HEADERS = `include/${TARGET}`;

interface Libraries {
  /** Searched in this order. */
  cpp: string[];
  c: string[];
  versions: string;
}

/** Asks the cross compiler where its headers are, and which versions they are. */
function findLibraries(): Libraries {
  const input = "#include <cstdio>\n_GLIBCXX_RELEASE __GLIBC__ __GLIBC_MINOR__\n";
  const run = spawnSync(CROSS_COMPILER, ["-E", "-P", "-v", "-x", "c++", "-"], { input, encoding: "utf8" });
  const versions = /(\d+) (\d+) (\d+)\s*$/.exec(run.stdout ?? "");
  const searchList = /#include <\.\.\.>.*\n([^]*)\nEnd of search list/.exec(run.stderr ?? "")?.[1];
  if (!versions || !searchList) throw new Error(`${CROSS_COMPILER} finds no libstdc++ and glibc:\n${run.stderr}`);

  const libraries: Libraries = {
    cpp: [],
    c: [],
    versions: `libstdc++ ${versions[1]} and glibc ${versions[2]}.${versions[3]}`,
  };
  for (const line of searchList.split("\n")) {
    const folder = normalize(line.trim());
    const has = (file: string): boolean => existsSync(join(folder, file));
    if (has("coroutine") || has("bits/c++config.h")) libraries.cpp.push(folder);
    if (has("features.h") || has("bits/wordsize.h")) libraries.c.push(folder);
    // What follows belongs to the machine that builds the site.
    if (has("features.h")) break;
  }
  return libraries;
}

/** Each file's contents by its path. */
type Files = Map<string, Uint8Array>;

/** Adds the files of some folders as if they were one, but for a subfolder that is left out. */
function addFolders(files: Files, folders: string[], destination: string, leftOut: string): void {
  for (const folder of folders) {
    for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).toSorted()) {
      const path = join(folder, name);
      if (name.startsWith(`${leftOut}/`) || !statSync(path, { throwIfNoEntry: false })?.isFile()) continue;
      if (!files.has(join(destination, name))) files.set(join(destination, name), readFileSync(path));
    }
  }
}

/** The unpacker needs each folder listed before its contents, and knows no long names. */
function archive(files: Files): Uint8Array {
  const LONGEST_NAME = 100;
  const folders = new Set<string>();
  const entries: TarFileInput[] = [];
  for (const [name, data] of files) {
    if (name.length > LONGEST_NAME) throw new Error(`the name of ${name} is too long for the archive`);
    for (let folder = dirname(name); folder !== "."; folder = dirname(folder)) folders.add(folder);
    entries.push({ name, data });
  }
  const folderEntries = [...folders].toSorted().map((name) => ({ name }));
  return createTar([...folderEntries, ...entries], { attrs: { mtime: 0 } });
}

function resources(libraries: Libraries): Uint8Array {
  const files: Files = new Map();
  for (const { name, data } of parseTar(readFileSync(join(PACKAGE, RESOURCES)))) {
    const isClangsOwn = name.startsWith("include/") && !/^include\/(c\+\+|wasm32-)/.test(name);
    if (isClangsOwn && data) files.set(name, data);
  }
  addFolders(files, libraries.cpp, CPP_HEADERS, TARGET);
  addFolders(files, libraries.c, C_HEADERS, "c++");
  return archive(files);
}

/** YoWASP copies a whole file for each write to it, which takes minutes for a few megabytes of IR. */
function withLinearWrites(bundle: string): string {
  const copying = `const newData = new Uint8Array(Math.max(this.file.data.length, offset + contents.length));
    newData.set(this.file.data);`;
  const doubling = `const length = Math.max(this.file.data.length, offset + contents.length);
    if (this.file.room?.buffer !== this.file.data.buffer || this.file.room.length < length) {
      this.file.room = new Uint8Array(2 * length);
      this.file.room.set(this.file.data);
    }
    const newData = this.file.room.subarray(0, length);`;
  if (!bundle.includes(copying)) throw new Error("YoWASP's writes have changed: see whether they still need mending");
  return bundle.replace(copying, doubling);
}

/** The headers are distributed with the site, so their terms go with them. */
function copyLicences(libraries: Libraries, destination: string): void {
  const headers = [
    ...libraries.cpp.map((folder) => join(folder, "coroutine")),
    ...libraries.c.flatMap((folder) => [join(folder, "features.h"), join(folder, "linux/errno.h")]),
  ];
  const owners = spawnSync("dpkg-query", ["--search", ...headers.filter(existsSync)], { encoding: "utf8" });
  if (owners.status !== 0) {
    console.warn(`The headers are not Debian's, so add their licences to ${destination} before you publish the site.`);
    return;
  }
  for (const [name] of owners.stdout.matchAll(/^[^:\n]+/gm)) {
    cpSync(`/usr/share/doc/${name}/copyright`, join(destination, `${name}.txt`), { dereference: true });
  }
  for (const name of ["Apache-2.0", "GPL-2", "GPL-3", "LGPL-2.1"]) {
    cpSync(`/usr/share/common-licenses/${name}`, join(destination, `${name}.txt`));
  }
}

function packClang(destination: string): void {
  const libraries = findLibraries();
  const toolchain: Toolchain = {
    name: `clang 22 for AArch64 Linux, with ${libraries.versions}`,
    flags: [`--target=${TARGET}`, "-nostdlibinc", `-stdlib++-isystem/usr/${CPP_HEADERS}`, `-idirafter/usr/${C_HEADERS}`],
    bytes: 0,
  };
  rmSync(destination, { recursive: true, force: true });
  mkdirSync(destination, { recursive: true });
  // Gzipped here, so that the download is small whatever the host does.
  const pack = (name: string, contents: Uint8Array): void => {
    toolchain.bytes += contents.length;
    writeFileSync(join(destination, `${name}.packed`), gzipSync(contents));
  };
  pack(RESOURCES, resources(libraries));
  for (const name of readdirSync(PACKAGE)) {
    if (name.endsWith(".wasm")) pack(name, readFileSync(join(PACKAGE, name)));
  }
  writeFileSync(join(destination, "bundle.js"), withLinearWrites(readFileSync(join(PACKAGE, "bundle.js"), "utf8")));
  copyLicences(libraries, join(destination, "licences"));
  writeFileSync(join(destination, "toolchain.json"), JSON.stringify(toolchain));
}

packClang(process.argv[2] ?? "clang");
