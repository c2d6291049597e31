import { example } from "./inputs";
import { current, output, press, status, value } from "./run-view";
import { expect, type Playground, test } from "./site";

async function openRun(playground: Playground, text?: string): Promise<void> {
  await playground.open();
  if (text) await playground.openFile("program.ll", text);
  await playground.show("Run");
}

for (const stage of ["After all passes", "Before splitting"]) {
  test(`stepping to a suspend shows a field's value: ${stage}`, async ({ playground }) => {
    await openRun(playground);
    await playground.page.getByLabel("Stage to run").selectOption({ label: stage });
    await playground.settled();
    await press(playground, "Next suspend or resume", 6);
    await expect(status(playground)).toContainText("#1 totals suspends");
    await expect(value(playground, "total")).toHaveText("105 (changed)");
    await expect(value(playground, "step")).toHaveText("5");
    await expect(playground.page.getByTitle("total = 105")).toHaveClass(/changed/);
    await expect(output(playground)).toHaveText("from 100\n100\n105\n");
    await expect(playground.pane("Frame")).toContainText("same output before and after");
  });
}

test("a breakpoint stops the run, and a step back undoes a step", async ({ playground }) => {
  await openRun(playground);
  const line =
    example("first-frame.ll")
      .split("\n")
      .findIndex((text) => text.includes("@llvm.coro.destroy(ptr %totals")) + 1;
  await playground.page.getByTitle(`Breakpoint on line ${line}`).first().click();
  await playground.settled();
  await press(playground, "Run");
  await expect(status(playground)).toContainText(`line ${line} in main`);
  const [where, code] = [await status(playground).innerText(), await current(playground).innerText()];
  await press(playground, "Step", 3);
  await expect(status(playground)).toContainText("totals.destroy");
  await press(playground, "Step back", 3);
  expect([await status(playground).innerText(), await current(playground).innerText()]).toEqual([where, code]);
  await press(playground, "Run");
  await expect(status(playground)).toContainText("Exited with status 0");
});

test("an endless loop can be stopped", async ({ playground }) => {
  await openRun(playground, "define void @main() {\n  br label %loop\nloop:\n  br label %loop\n}\n");
  await playground.button("Run").click();
  await expect(status(playground)).toContainText("Running");
  await press(playground, "Stop");
  await expect(status(playground)).toContainText("Paused");
});

test("a double destroy is explained with the frame's history", async ({ playground }) => {
  const destroy = "  call void @llvm.coro.destroy(ptr %totals)\n";
  await openRun(playground, example("first-frame.ll").replace(destroy, destroy + destroy));
  await press(playground, "Run");
  await expect(playground.pane("Frame").getByRole("alert")).toContainText(
    /already destroyed.*allocated here.*freed here/,
  );
});

test("a function is run with arguments, and its unknown calls logged", async ({ playground }) => {
  await openRun(
    playground,
    "declare void @note(i32)\ndefine i32 @twice(i32 %n) {\n  call void @note(i32 %n)\n  %r = add i32 %n, %n\n  ret i32 %r\n}\n",
  );
  await playground.page.getByLabel("Function to run").selectOption("twice");
  await playground.page.getByLabel("Arguments").pressSequentially("21", { delay: 300 });
  await playground.settled();
  await press(playground, "Run");
  await press(playground, "log such calls and carry on");
  await press(playground, "Run");
  await expect(status(playground)).toContainText("Returned 42");
  await expect(output(playground)).toHaveText("note(21)\n");
});

test("a chosen function is forgotten with its program", async ({ playground, page }) => {
  await openRun(playground);
  await playground.button("What to run").click();
  await page.getByLabel("Function to run").selectOption("totals");
  await playground.paste(example("first-frame.ll").replace(/@totals\(/g, "@renamed("));
  await expect(page.getByLabel("Function to run")).toHaveValue("main");
  await expect(status(playground)).toContainText("in main");
});

test("the keyboard reaches the timeline's arrows, and goes back to one", async ({ playground, page }) => {
  await openRun(playground);
  await press(playground, "Next suspend or resume", 3);
  await page.getByRole("group", { name: "Timeline" }).focus();
  await page.keyboard.press("Tab");
  await expect(playground.button(/^Step \d+: main resumes/)).toBeFocused();
  await page.keyboard.press("Home");
  await page.keyboard.press("Enter");
  await expect(status(playground)).toContainText("main starts #1 totals");
});
