import { mkdirSync, readFileSync } from "node:fs";
import { command, expect, link, saved, test } from "./support";

for (const [board, from, to] of [
  ["8", "a1", "h8"],
  ["infinite", "0,0", "1e12,7"],
  ["infinite", "0,0", "1e18,7"],
]) {
  test(`the picture to ${to} is the command's`, async ({ page }) => {
    await page.goto(link({ board, from, to, plain: "1" }));
    await page.locator("#caption").fill("<a> & b");
    await page.getByLabel("For print").setChecked(board === "8");
    const [picture, folder] = [String(await saved(page, "SVG")), test.info().outputDir];
    mkdirSync(folder, { recursive: true });
    command(
      `leapers path ${from} ${to} --board ${board} --title '<a> & b' -o path.svg ${board === "8" ? "--palette print" : ""}`,
      folder,
    );
    expect(picture).toBe(readFileSync(`${folder}/path.svg`, "utf8"));
    expect(String((await saved(page, "PNG")).subarray(1, 4))).toBe("PNG");
  });
}

test("a saved heat map has the path, the target and a caption", async ({ page }) => {
  await page.goto("");
  const withHeat = String(await saved(page, "SVG"));
  await page.getByLabel("Heat map").uncheck();
  const plain = String(await saved(page, "SVG"));
  const marks = (svg: string) => svg.match(/<(circle|polygon)[^>]*>/g)?.slice(0, 20);
  expect(withHeat).not.toBe(plain);
  expect(marks(withHeat)).toHaveLength(20);
  expect(marks(withHeat)).toEqual(marks(plain));
  expect(withHeat).toContain("knight, a1 → h8: 6 moves");
});

test("a second save does not cancel a slow first one", async ({ page }) => {
  await page.goto(link({ board: "2000", from: "0,0", to: "5,5" }));
  const names: string[] = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  for (const name of ["CSV", "SVG"]) await page.getByRole("button", { name }).click();
  await expect.poll(() => names, { timeout: 90_000 }).toEqual(["leapers.csv", "leapers.svg"]);
});

test("a copied link has what was just typed, the heat switch and the path's number", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = async () => {
    await page.getByRole("button", { name: "Copy link" }).click();
    await expect(page.locator("#copy-link")).toHaveText("Copied");
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await page.goto("");
  await page.getByLabel("Heat map").uncheck();
  await page.locator("#to").fill("g7");
  expect(await copied()).toContain("to=g7");
  await page.getByRole("button", { name: "Next path" }).click();
  await expect(page.locator("#path-number")).toHaveText("Path 2");
  const [address, route] = [await copied(), await page.locator("#route").textContent()];
  await page.goto("about:blank");
  await page.goto(address);
  await expect(page.locator("#route")).toHaveText(route ?? "");
  await expect(page.getByLabel("Heat map")).not.toBeChecked();
});
