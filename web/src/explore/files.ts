/** Maps and positions coming in, and files going out. */

import { byId, download, input, onClick } from "../dom";
import { newCore, newExtras } from "../engine";
import type { Fault, Scene } from "../engine/types";
import { t } from "../looks";
import { type Change, NO_WALLS } from "./form";

/** A file is read whole, so a larger one is refused before that. */
const LARGEST_FILE = 128 << 20;

export function takeMaps(change: Change, blame: (fault: Fault) => void): void {
  const reader = newCore();
  let latest = new Blob();
  const load = async (source: Blob): Promise<void> => {
    latest = source;
    if (source.size > LARGEST_FILE) return blame({ field: "map", message: t("largeFile") });
    const bytes = new Uint8Array(await source.arrayBuffer());
    const read = reader.ask((api) => api.readGround(bytes, input("open").value));
    const [ground, note] = (await read.catch(blame)) ?? [];
    byId("map-note").textContent = note ?? "";
    if (note) byId<HTMLDetailsElement>("ground").open = true;
    // In a position, the man on the start says how to move.
    const mover = ground?.position ? { piece: "", moves: "" } : {};
    if (ground) change({ ...NO_WALLS, ...ground, ...mover, table: "" }, true);
  };
  const loadText = (): Promise<void> => load(new Blob([input("map").value]));
  onClick("load", loadText);
  onClick("choose", () => input("file").click());
  onClick("clear", () => change(NO_WALLS, true));
  input("open").addEventListener("change", () => latest.size && load(latest));
  input("file").addEventListener("change", () => {
    for (const file of input("file").files ?? []) load(file);
    input("file").value = "";
  });
  const receive = (event: Event, data: DataTransfer | null): void => {
    const isField =
      event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
    if (!data || byId("explore").hidden || (isField && !data.files.length)) return;
    event.preventDefault();
    if (data.files[0]) return void load(data.files[0]);
    input("map").value = data.getData("text/plain");
    loadText();
  };
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("drop", (event) => receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => byId("explore").hidden || event.preventDefault());
}

export function offerSaves(
  shown: () => { scene: Scene; path: number },
  blame: (fault: Fault) => void,
): void {
  const writer = newExtras();
  for (const button of byId("saves").querySelectorAll<HTMLButtonElement>("[value]")) {
    button.addEventListener("click", async () => {
      const [{ scene, path }, format] = [shown(), button.value];
      const saving = writer.ask((api) => api.save(scene, format, input("heat").checked, path));
      const bytes = await saving.catch((fault: Fault) => blame({ ...fault, field: "save" }));
      if (bytes) download(format === "txt" ? "map.txt" : `leapers.${format}`, bytes);
    });
  }
}
