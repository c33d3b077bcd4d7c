import { readKeys, writeKeys } from "./address";
import { byId, Choice, retried } from "./dom";
import type { Scene } from "./engine/scene";
import { Explore } from "./explore";
import { startLooks } from "./looks";

interface Part {
  /** Shows what the address says. */
  followLink(): unknown;
}

byId("unstarted").remove();
startLooks();
const explore = new Explore();
const choice = new Choice("part", turn);
const opened: Part[] = [explore];

/** The other parts are fetched when they are first opened. Until then their controls are inert. */
const unopened = new Map<string, () => Promise<Part>>([
  ["learn", async () => new (await import("./learn")).Learn()],
  ["puzzles", async () => new (await import("./puzzles")).Puzzles()],
  ["check", async () => new (await import("./check")).Check(openInExplore)],
]);

function openInExplore(scene: Scene): void {
  choice.value = "explore";
  turn();
  explore.open(scene);
}

/** Each turn to another part is a page of the browser's history. */
function turn(): void {
  writeKeys({ part: choice.value === "explore" ? "" : choice.value }, "page");
  show(choice.value);
}

async function show(name: string): Promise<void> {
  for (const main of document.querySelectorAll("main")) main.hidden = main.id !== name;
  const open = unopened.get(name);
  if (!open) return;
  unopened.delete(name);
  try {
    opened.push(await open());
    byId(name).inert = false;
  } catch {
    // A browser remembers that a script has failed, for as long as the page lasts.
    await retried();
    location.reload();
  }
}

function followLink(): void {
  choice.value = readKeys().part ?? "";
  for (const part of opened) part.followLink();
  show(choice.value);
}

addEventListener("hashchange", followLink);
followLink();
