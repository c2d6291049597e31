// `make examples` remakes the IR of the examples that are written in C++.

import { readdirSync, writeFileSync } from "node:fs";

import { ROOT, test } from "./site";

const FOLDER = `${ROOT}static/examples`;

for (const file of readdirSync(FOLDER).filter((name) => name.endsWith(".cpp"))) {
  const slug = file.replace(/\.cpp$/, "");
  test(slug, async ({ playground }) => {
    await playground.open(`#example/${slug}`);
    await playground.pressCompile();
    writeFileSync(`${FOLDER}/${slug}.ll`, await playground.inputText());
  });
}
