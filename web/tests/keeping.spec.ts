/** The user's work is kept. */
import { drag, enter, expect, holdBack, link, load, saved, test } from "./support";

test("walls and free ends outlast a change of board", async ({ page }) => {
  await page.goto(link({ board: "8", from: "0,0", to: "3,3", block: "1,2 7,7" }));
  await enter(page, "board", "6");
  await expect(page.locator("#command")).toHaveText("leapers path a6 d3 --block 1,2 --board 6");
  await load(page, ".#.\n..#");
  await expect(page.locator("#board")).toHaveValue("3x2");
  await enter(page, "board", "4x3");
  expect(String(await saved(page, "Map"))).toBe(".#..\n..#.\n....\n");
  await page.locator("#board-presets").selectOption("infinite");
  await expect(page.locator("#command")).toContainText("--block '1,0 2,1' --board infinite");
  await enter(page, "board", "10^18");
  await expect(page.locator("#command")).toContainText("--board '10^18'");
});

test("a position keeps free ends, and its man goes along when dragged", async ({ page }) => {
  await page.goto(link({ from: "c3", to: "f6" }));
  await load(page, '[FEN "8/8/8/3q4/8/8/8/N7 w - - 0 1"]\n\n*');
  await expect(page.locator("#command")).toContainText("path c3 f6 --position");
  await enter(page, "from", "a1");
  await expect(page.locator("#command")).toContainText("path a1");
  await drag(page, [0, 7], [1, 6]);
  await expect(page.locator("#command")).toHaveText(
    "leapers path b2 f6 --position '8/8/8/3q4/8/8/1N6/8 w - - 0 1'",
  );
});

test("what is typed stays, through a click and through a refusal", async ({ page }) => {
  await page.goto(link({ piece: "camel", from: "a1", to: "h8" }));
  await expect(page.locator("#piece")).toHaveValue("camel");
  await page.locator("#piece").click();
  await expect(page.locator("#piece")).toHaveValue("camel");
  await enter(page, "piece", "zebar");
  await expect(page.locator("#piece-fault")).not.toBeEmpty();
  await enter(page, "to", "b4");
  await expect(page.locator("#distance")).toHaveText("1 move");
  await expect(page.locator("#piece")).toHaveValue("zebar");
  await expect(page.locator("#piece-fault")).not.toBeEmpty();

  await load(page, "..\n..");
  await expect(page.locator("#board")).toHaveValue("2x2");
  await page.locator("#map").fill("ooo\noxo");
  await enter(page, "open", "o");
  await expect(page.locator("#board")).toHaveValue("3x2");
});

test("a late first picture spoils neither the typing nor a switch", async ({ page }) => {
  const letLoad = await holdBack(page, "**/core*.wasm");
  await page.goto("");
  await page.getByLabel("Heat map").uncheck();
  await page.locator("#to").focus();
  const heatAtEachAnswer = await page.evaluateHandle(() => {
    const heat = document.querySelector<HTMLInputElement>("#heat");
    const seen: unknown[] = [];
    new MutationObserver(() => seen.push(heat?.checked)).observe(
      document.querySelector("#distance") as Node,
      { childList: true },
    );
    return seen;
  });
  letLoad();
  await expect(page.locator("#to")).toHaveValue("h8");
  await page.keyboard.type("g7");
  await expect(page.locator("#to")).toHaveValue("g7");
  expect(new Set(await heatAtEachAnswer.jsonValue())).toEqual(new Set([false]));
});

test("code and input outlast the theme and the language, with storage refused", async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", { get: () => JSON.parse("refused") }),
  );
  await page.goto("#part=check");
  await expect(page.locator("#run")).toBeEnabled();
  await page.locator(".cm-content").fill("print(7)");
  await page.locator("#theme").click();
  await page.locator("#tongue").selectOption("other");
  await page.locator("#input").fill("my input");
  await page.locator("#tongue").selectOption("python");
  await page.locator("#language").click();
  await expect(page.locator(".cm-content")).toHaveText("print(7)");
  await expect(page.locator("#input")).toHaveValue("my input");
});

test("code that an earlier release stored is still there", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("leapers.code.boj-7562.python", "print(8)"));
  await page.goto("#part=check");
  await expect(page.locator(".cm-content")).toHaveText("print(8)");
});

test("Back returns to the last part, and a lesson has a link", async ({ page }) => {
  await page.goto("");
  await page.getByRole("radio", { name: "Learn" }).check();
  await expect(page.locator("#lesson-case")).toContainText("Knight");
  await page.getByRole("radio", { name: "KnightL" }).check();
  await page.getByLabel("Lose one move").check();
  await page.getByRole("radio", { name: "Puzzles" }).check();
  await page.goBack();
  await expect(page.locator("#learn")).toBeVisible();
  await page.reload();
  await expect(page.locator("#lesson-case")).toContainText("(1,2)-leaper");
  await expect(page.getByLabel("Lose one move")).toBeChecked();
  await page.goBack();
  await expect(page.locator("#distance")).toBeVisible();
});
