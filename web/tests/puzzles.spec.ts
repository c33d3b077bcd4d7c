import { command, expect, place, test } from "./support";

const at = (name: string): [number, number] => [name.charCodeAt(0) - 97, 8 - Number(name[1])];

for (const puzzle of ["maze,knight,4,1", "stars,rook,5,2", "captures,knight,5,3"]) {
  test(`hints lead through the puzzle ${puzzle} @phone`, async ({ page }) => {
    const length = Number(puzzle.split(",")[2]);
    await page.goto(`#v=1&part=puzzles&puzzle=${puzzle}`);
    for (let made = 0; made < length; made++) {
      await expect(page.locator("#score")).toHaveText(`Moves made: ${made}`);
      await page.getByRole("button", { name: "Hint" }).click();
      const hint = (await page.locator("#remark", { hasText: "Try" }).textContent()) ?? "";
      await page.mouse.click(...(await place(page, 8, ...at(hint.slice(4)), "#puzzle-canvas")));
    }
    await expect(page.locator("#remark")).toHaveText(
      `That is the shortest way. Hints taken: ${length}.`,
    );
    await page.getByRole("button", { name: "Next puzzle" }).click();
    await expect(page.locator("#score")).toHaveText("Moves made: 0");
  });
}

test("a wrong move is refused, and a longer way is noticed", async ({ page }) => {
  const { squares: path } = JSON.parse(
    command("leapers puzzle maze --length 4 --seed 1 --format json"),
  );
  const go = async ([x, y]: number[]) =>
    page.mouse.click(...(await place(page, 8, x, y, "#puzzle-canvas")));
  await page.goto("#v=1&part=puzzles&puzzle=maze,knight,4,1");
  await expect(page.locator("#score")).toHaveText("Moves made: 0");
  await go(path[2]);
  await expect(page.locator("#remark")).toContainText("cannot move to");
  for (const square of [path[1], ...path]) await go(square);
  await expect(page.locator("#score")).toHaveText("Solved in 6 moves");
  await expect(page.locator("#remark")).toHaveText("It can be done in 4.");
});

test("a sheet and its answers are all that is printed", async ({ page }) => {
  await page.goto("#part=puzzles");
  await page.getByRole("button", { name: "Print a sheet" }).click();
  await expect(page.locator("#sheet img")).toHaveCount(24);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#sheet")).toBeVisible();
  await expect(page.locator("#puzzle-canvas")).toBeHidden();
});
