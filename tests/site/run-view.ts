// The parts of the Run view.

import type { Locator } from "@playwright/test";

import type { Playground } from "./site";

export function status({ page }: Playground): Locator {
  return page.getByRole("status", { name: "Where the run is" });
}

export function output({ page }: Playground): Locator {
  return page.getByRole("group", { name: "Output" });
}

export function current({ page }: Playground): Locator {
  return page.locator("[aria-current=step].row");
}

export function value({ page }: Playground, field: string): Locator {
  const rows = page.getByRole("table", { name: "Field values" }).getByRole("row");
  return rows
    .filter({ has: page.getByText(field, { exact: true }) })
    .getByRole("cell")
    .last();
}

export async function press(playground: Playground, button: string, times = 1): Promise<void> {
  for (let count = 0; count < times; count++) {
    await playground.button(button).click();
    await playground.settled();
  }
}
