/** Explore: holds the scene, has each change shown, and keeps the last good one. */
import { copyLink, readKeys, writeKeys } from "../address";
import { listen } from "../board/gestures";
import { boundsOf, nameOf } from "../board/picture";
import { type Shown, Stage } from "../board/stage";
import { byId, input, onClick } from "../dom";
import { newCore } from "../engine";
import { BLANK_SCENE, type Scene } from "../engine/scene";
import type { Fault } from "../engine/types";
import { onLooksChange, t } from "../looks";
import { type Answer, captionOf, showAnswer } from "./answer";
import { commandFor } from "./command";
import { onBoard } from "./edits";
import { offerSaves, takeMaps } from "./files";
import { Form } from "./form";
import { Formula } from "./formula";
import { keysOf, sceneOf } from "./link";
import { Tools } from "./tools";

const OPENING: Scene = { ...BLANK_SCENE, from: "a1", to: "h8" };
const MOST_UNDONE = 100;
/** Browsers limit how often a page may change its address. */
const LINK_DELAY_MS = 120;

interface Asking {
  mayMoveEnds?: boolean;
  /** The field beside which any fault belongs. */
  blamed?: string;
}

export class Explore {
  readonly #stage = new Stage(byId("canvas"));
  /** A count can take longer than a picture, so it has a worker of its own. */
  readonly #counter = newCore();
  readonly #reader = newCore();
  readonly #form = new Form(
    (fields) => this.#change(fields),
    (board) => this.#changeBoard(board),
  );
  readonly #formula = new Formula();
  /** What is on the screen, and the latest scene that has been asked for. */
  #answer?: Answer;
  #wanted = OPENING;
  #earlier: Scene[] = [];
  /** Settles once that scene is shown or refused. */
  #asking: Promise<unknown> = Promise.resolve();
  #linkTimer?: number;

  constructor() {
    const { view } = this.#stage;
    const blame = (fault: Fault): void => this.#form.blame(fault);
    const change = (fields: Partial<Scene>, before?: Scene): unknown =>
      this.#change(fields, {}, before);
    listen(view, new Tools(view, { scene: () => this.#wanted, change, blame }));
    takeMaps((fields) => this.#change(fields, { mayMoveEnds: true, blamed: "map" }), blame);
    offerSaves(() => this.#settled(), blame);
    onClick("undo", () => this.#undo());
    onClick("zoom-in", () => view.zoom(1.5));
    onClick("zoom-out", () => view.zoom(1 / 1.5));
    onClick("fit", () => view.fit());
    onClick("heat", () => this.#ask({ ...this.#wanted, plain: !input("heat").checked }));
    for (const [id, by] of [
      ["previous-path", -1],
      ["next-path", 1],
    ] as const) {
      onClick(id, () => this.#ask({ ...this.#wanted, path: (this.#answer?.scene.path ?? 0) + by }));
    }
    onClick("copy-link", async () =>
      copyLink(keysOf((await this.#settled())?.scene ?? OPENING), "copy-link"),
    );
    addEventListener("keydown", (event) => {
      const isTyping =
        event.target instanceof HTMLElement && event.target.matches("textarea, input:not([type])");
      const isUndo = (event.ctrlKey || event.metaKey) && event.code === "KeyZ";
      if (isUndo && !isTyping && !byId("explore").hidden) this.#undo();
    });
    onLooksChange(() => this.#describe());
    this.#reader.queue((api) => api.pieces()).then((pieces) => this.#form.offer(pieces ?? []));
  }

  open(scene: Scene): void {
    this.#change(scene);
  }

  async followLink(): Promise<void> {
    let fault: Fault | undefined;
    clearTimeout(this.#linkTimer);
    try {
      const scene = sceneOf(readKeys()) ?? this.#wanted;
      const isNew = JSON.stringify(keysOf(scene)) !== JSON.stringify(keysOf(this.#wanted));
      if (this.#answer && isNew) this.#remember(this.#wanted);
      fault = await this.#ask(scene, { blamed: "link" });
    } catch (error) {
      fault = { field: "link", message: (error as Error).message };
    }
    if (fault && !this.#answer) await this.#ask(OPENING);
    if (fault) this.#form.blame(fault);
  }

  /** What is on the screen, once all that has been typed is too. */
  async #settled(): Promise<Answer | undefined> {
    for (let awaited: unknown; awaited !== this.#asking; await awaited) awaited = this.#asking;
    return this.#answer;
  }

  async #change(fields: Partial<Scene>, asking: Asking = {}, before = this.#wanted): Promise<void> {
    const scene = { ...this.#wanted, ...fields, path: 0 };
    this.#remember(before);
    const fault = await this.#ask(scene, asking);
    if (fault && this.#earlier.at(-1) === this.#answer?.scene) this.#earlier.pop();
  }

  #changeBoard(board: string): void {
    const resize = async (earlier: Promise<unknown>): Promise<void> => {
      const [extent] = await Promise.all([
        this.#reader.queue((api) => api.extent(board || "8")),
        earlier,
      ]);
      if (!extent || !this.#answer) return;
      await this.#change(onBoard(this.#wanted, this.#answer.picture, board, boundsOf(extent)), {
        mayMoveEnds: true,
        blamed: "board",
      });
    };
    this.#asking = resize(this.#asking).catch((fault: Fault) => this.#form.blame(fault));
  }

  #remember(scene: Scene): void {
    if (this.#earlier.at(-1) !== scene)
      this.#earlier = [...this.#earlier.slice(-MOST_UNDONE), scene];
  }

  #undo(): void {
    const scene = this.#earlier.pop();
    if (scene) this.#ask(scene);
  }

  /** Shows the scene, or else its fault. */
  #ask(scene: Scene, { mayMoveEnds, blamed }: Asking = {}): Promise<Fault | undefined> {
    this.#wanted = scene;
    byId("explore").ariaBusy = "true";
    const refuse = (thrown: Fault): Fault => {
      const fault = { ...thrown, field: blamed ?? thrown.field };
      if (this.#wanted === scene) this.#wanted = this.#answer?.scene ?? OPENING;
      this.#form.blame(fault);
      return fault;
    };
    const asking = this.#stage
      .show(scene, { mayMoveEnds })
      .then((shown) => void (shown && this.#accept(scene, shown, mayMoveEnds)), refuse)
      .finally(() => {
        byId("explore").ariaBusy = String(this.#wanted !== this.#answer?.scene);
      });
    this.#asking = asking;
    return asking;
  }

  #accept(asked: Scene, shown: Shown, haveEndsMoved = false): void {
    const [from = asked.from, to = asked.to] = shown.picture.ends.map((end) =>
      nameOf(shown.picture, end),
    );
    const [scene, before] = [haveEndsMoved ? { ...asked, from, to } : asked, this.#answer];
    if (this.#wanted === asked) this.#wanted = scene;
    const isSameQuestion = Object.entries(scene).every(
      ([key, value]) =>
        key === "path" || key === "plain" || before?.scene[key as keyof Scene] === value,
    );
    const count = isSameQuestion ? before?.count : undefined;
    const answer: Answer = { ...shown, scene, count };
    this.#answer = answer;
    this.#form.show(scene, before?.scene, shown.sight?.layout);
    // A switch that was set while this answer was on its way must not flip back.
    this.#form.setSwitches(this.#wanted);
    this.#formula.offer(answer);
    byId("copy-link").textContent = t("copyLink");
    this.#describe();
    clearTimeout(this.#linkTimer);
    this.#linkTimer = window.setTimeout(() => writeKeys(keysOf(scene), "scene"), LINK_DELAY_MS);
    if (shown.sight && count === undefined && this.#wanted === scene) this.#count(answer);
  }

  async #count(answer: Answer): Promise<void> {
    answer.count = await this.#counter.ask((api) => api.count(answer.scene)).catch(() => null);
    if (answer === this.#answer) showAnswer(answer);
  }

  #describe(): void {
    if (!this.#answer) return;
    showAnswer(this.#answer);
    byId("command").textContent = commandFor(this.#answer);
    byId("hint").textContent = t(this.#answer.sight ? "boardHint" : "tableHint");
    input("caption").placeholder = captionOf(this.#answer);
    byId<HTMLButtonElement>("undo").disabled = !this.#earlier.length;
  }
}
