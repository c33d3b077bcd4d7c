/** The fields beside the board. */

import { byId, input, make, showFault } from "../dom";
import type { Fault, Layout, Scene } from "../engine/types";

const FAULTS = ["piece", "board", "from", "to", "limited", "map", "table", "save", "link"];
/** The library's fields that share an input with another. */
const SHOWN_BESIDE: Record<string, string> = { moves: "piece", position: "map", block: "board" };
/** How far the grid of moves reaches. */
const REACH = 4;

export type Change = (fields: Partial<Scene>, mayMoveEnds?: boolean) => void;

export const NO_WALLS: Partial<Scene> = { position: "", walls: new Uint8Array(), block: [] };

export class Form {
  #moves: string[] = [];

  constructor(change: Change) {
    const onChange = (id: string, act: (value: string) => void): void =>
      input(id).addEventListener("change", () => act(input(id).value.trim()));
    onChange("piece", (piece) => change({ piece, moves: "" }));
    onChange("board", (board) => change({ ...NO_WALLS, board }, true));
    onChange("from", (from) => change({ from }));
    onChange("to", (to) => change({ to }));
    onChange("limited", (limited) => change({ limited }));
    onChange("safe", () => change({ safe: input("safe").checked }));
    onChange("table", (table) => change({ table }));
    // A list offers only what matches the text, so the text steps aside while one is chosen.
    for (const field of [input("piece"), input("board")]) {
      field.addEventListener("pointerdown", () => {
        if (document.activeElement === field || !field.value) return;
        const text = field.value;
        [field.placeholder, field.value] = [text, ""];
        field.addEventListener(
          "blur",
          () => {
            field.value ||= text;
          },
          { once: true },
        );
      });
    }
    for (let dy = -REACH; dy <= REACH; dy++) {
      for (let dx = -REACH; dx <= REACH; dx++) {
        const move = `${dx},${dy}`;
        const button = make("button", { type: "button", ariaLabel: move, disabled: !dx && !dy });
        button.addEventListener("click", () => {
          const others = this.#moves.filter((other) => other !== move);
          const moves = others.length < this.#moves.length ? others : [...others, move];
          if (moves.length) change({ piece: "", moves: moves.join(" ") });
        });
        byId("moves").append(button);
      }
    }
  }

  offer(pieces: string[]): void {
    byId("pieces").replaceChildren(...pieces.map((value) => make("option", { value })));
  }

  /** `before` is the scene that the fields last showed. One that the user is typing in is left alone. */
  show(scene: Scene, before: Scene | undefined, layout: Layout | undefined): void {
    for (const id of ["piece", "board", "from", "to", "limited"] as const) {
      if (document.activeElement !== input(id) || scene[id] !== before?.[id])
        input(id).value = scene[id];
    }
    if (scene.table) {
      input("table").value = scene.table;
      byId<HTMLDetailsElement>("table-details").open = true;
    }
    input("safe").checked = scene.safe;
    input("safe").closest("label")?.toggleAttribute("hidden", !scene.position);
    byId("question").hidden = byId("tools").hidden = scene.table !== "";
    byId("notes").textContent = layout?.notes.join("\n") ?? "";
    if (!layout) return;
    input("piece").placeholder = layout.piece;
    this.#moves = layout.moves.map(String);
    for (const button of byId("moves").children) {
      button.ariaPressed = String(this.#moves.includes(button.ariaLabel ?? ""));
    }
  }

  /** With no fault, takes the messages away. */
  blame(fault?: Fault): void {
    const beside = SHOWN_BESIDE[fault?.field ?? ""] ?? fault?.field ?? "";
    const blamed = fault && (FAULTS.includes(beside) ? beside : "link");
    for (const field of FAULTS) showFault(field, field === blamed ? (fault?.message ?? "") : "");
  }
}
