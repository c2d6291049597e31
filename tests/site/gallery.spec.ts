import { expect, test } from "./site";

test("every example in the gallery opens with its lesson and a result", async ({ playground, page }) => {
  await playground.open();
  await playground.button("Examples").click();
  const cards = page.getByRole("dialog").locator(".card");
  await expect(cards.first()).toBeVisible();
  const summaries = await cards.locator("span").allTextContents();
  expect(summaries.length).toBeGreaterThanOrEqual(12);
  for (const summary of summaries) {
    await cards.filter({ hasText: summary }).click();
    await expect(page.locator(".lesson")).toContainText(summary);
    await playground.settled();
    const result = playground.pane("After").getByRole("option").or(playground.pane("Source").getByRole("row"));
    await expect(result.or(page.getByRole("note", { name: "Largest part" })).first()).toBeVisible();
    await expect(page.locator(".badge.error")).toHaveCount(summary.includes("too late") ? 1 : 0);
    await playground.button("Examples").click();
  }
});
