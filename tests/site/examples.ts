// `make examples` remakes the IR of the examples that are written in C++.

import { readdirSync, writeFileSync } from "node:fs";

import { expect, ROOT, test } from "./site";

const FOLDER = `${ROOT}static/examples`;

for (const file of readdirSync(FOLDER).filter((name) => name.endsWith(".cpp"))) {
  const slug = file.replace(/\.cpp$/, "");
  test(slug, async ({ playground }) => {
    await playground.open(`#example/${slug}`);
    await playground.button("Compile").click();
    await expect(playground.button("Stop")).toBeVisible();
    await playground.compiled();
    writeFileSync(`${FOLDER}/${slug}.ll`, await playground.download(playground.button("Download the input")));
  });
}
