import type { Page } from "@playwright/test";
import { frameOf, set, shown, test } from "./figures";
import { expect } from "./harness";

test.use({ hasTouch: true });

const grid = (rows: string): string => `<pre>grid 1\n${rows.replaceAll(" ", "\n")}</pre>`;
const file = (page: Page) => frameOf(page).evaluate(() => window.stage.call("state").file);

test("a figure's slider sets W, and its attributes say how its file is read", async ({ page, notes }) => {
  await notes(`<lampless-maze id="figure" step="end" controls="caption weight">${grid("..... S333G")}</lampless-maze>`);
  await page.evaluate(() => figure.ready);
  const caption = frameOf(page).locator(".caption");
  await expect(caption).toContainText("by the cheapest route, which costs 6");
  await frameOf(page).getByRole("slider", { name: "weight" }).fill("4");
  await expect(caption).toContainText("cost 10; the cheapest route costs 6");
  expect((await shown(page)).runs?.[0]?.solver).toBe("astar:4");

  await set(page, { moves: "8", estimate: "zero" });
  await expect(caption).toContainText("by the cheapest route, which costs 4.8284");
  await page.evaluate(() => figure.removeAttribute("moves"));
  await expect.poll(() => shown(page)).toMatchObject({ maze: { moves: 4 }, estimate: { name: "zero" } });

  await page.evaluate(() => {
    figure.setAttribute("solid", "3");
    figure.setAttribute("goal", "row=0,col=1; 4,1");
  });
  await expect.poll(() => file(page)).toBe("grid 1\n.G..G\nS###.\n");
});

test("a finger paints up a figure's grid, and the page does not scroll", async ({ page, notes }) => {
  const tall = `<div style="height: 200vh"></div>`;
  await notes(`<lampless-maze id="figure" mode="edit" controls="none">${grid("... S.G ...")}</lampless-maze>${tall}`);
  await page.evaluate(() => figure.ready);
  const box = await frameOf(page).getByRole("application").boundingBox();
  if (!box) throw new Error("there is no picture");
  const touch = await page.context().newCDPSession(page);
  for (const [i, down] of [0.75, 0.65, 0.5, 0.25].entries()) {
    const touchPoints = [{ x: box.x + box.width / 2, y: box.y + down * box.height }];
    await touch.send("Input.dispatchTouchEvent", { type: i === 0 ? "touchStart" : "touchMove", touchPoints });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => file(page)).toBe("grid 1\n.#.\nS#G\n.#.\n");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await frameOf(page).getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => file(page)).toBe("grid 1\n...\nS.G\n...\n");
});
