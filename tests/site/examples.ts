// `make examples` remakes the IR and findings of the examples that are written in C++, and the frames of those that are built.

import { existsSync, readdirSync, writeFileSync } from "node:fs";

import { build } from "./builds";
import { CLANG, expect, ROOT, test } from "./site";

const FOLDER = `${ROOT}static/examples`;

for (const file of readdirSync(FOLDER).filter((name) => name.endsWith(".cpp"))) {
  const slug = file.replace(/\.cpp$/, "");
  test(slug, async ({ playground }) => {
    await playground.open(`#example/${slug}`);
    await playground.pressCompile();
    writeFileSync(`${FOLDER}/${slug}.ll`, await playground.inputText());
    if (existsSync(`${FOLDER}/${slug}.json`)) {
      await expect(playground.findings).toHaveAttribute("aria-busy", "false", CLANG);
      writeFileSync(`${FOLDER}/${slug}.json`, await playground.download(playground.button("Download the findings")));
    }
  });
}

for (const file of readdirSync(`${FOLDER}/built`).filter((name) => !name.endsWith(".json"))) {
  test(file, async ({ playground, page }, info) => {
    await playground.open();
    await page.locator("input[type=file]").setInputFiles(build(info.outputPath(), file));
    const frames = await playground.download(playground.button("Download the frames"));
    writeFileSync(`${FOLDER}/built/${file.replace(/\.\w+$/, ".json")}`, frames);
  });
}
