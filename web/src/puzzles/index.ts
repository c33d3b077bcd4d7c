/** Puzzles: the library makes them, and says which moves are allowed and what is left to do. */
import { readKeys, writeKeys } from "../address";
import { type Hands, listen, type Stroke } from "../board/gestures";
import { nameOf } from "../board/picture";
import { isSame, type Square } from "../board/square";
import { type Shown, Stage } from "../board/stage";
import { byId, Choice, input, onClick, showFault } from "../dom";
import { newCore, newExtras } from "../engine";
import type { Exercise, Fault } from "../engine/types";
import { onLooksChange, t } from "../looks";
import { begun, type Game, moved, toward } from "./game";
import { printSheet, taskOf } from "./sheet";

const SHEET_PUZZLES = 12;

export class Puzzles implements Hands {
  readonly #stage = new Stage(byId("puzzle-canvas"));
  readonly #referee = newCore();
  readonly #maker = newExtras();
  readonly #printer = newExtras();
  readonly #kind = new Choice("kind", () => this.#make());
  #seed = 1;
  #game?: Game;
  #shown?: Shown;
  /** What is said of the last thing that the player did. */
  #remark = (): string => "";
  /** Moves are made one after another, however quickly they come. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor() {
    listen(this.#stage.view, this);
    for (const id of ["mover", "length"]) input(id).addEventListener("change", () => this.#make());
    onClick("next-puzzle", () => this.#make(this.#seed + 1));
    onClick("restart", () => this.#inTurn((game) => this.#play(begun(game.exercise))));
    onClick("give-hint", () => this.#inTurn((game) => this.#hint(game)));
    onClick("print-sheet", async () => {
      const exercises = await this.#generate(this.#printer, SHEET_PUZZLES);
      if (exercises) await printSheet(exercises);
    });
    onLooksChange(() => this.#describe());
    this.followLink();
  }

  followLink(): void {
    const { puzzle = this.#name() } = readKeys();
    if (this.#game && puzzle === this.#name()) return;
    const [kind = "", mover = "", length = "", seed] = puzzle.split(",");
    [this.#kind.value, input("mover").value, input("length").value] = [kind, mover, length];
    this.#make(Number(seed) >>> 0);
  }

  /** A tap and a drag both move the piece to where the pointer is lifted. */
  press(): Stroke {
    return { lift: (square) => this.tap(square) };
  }

  tap(square: Square): void {
    this.#inTurn(async (game) => {
      const { picture } = this.#shown ?? {};
      if (!picture || this.#movesLeft() === "0" || isSame(square, picture.ends[0])) return;
      const route = await this.#referee
        .ask((api) => api.route(toward(game, square)))
        .catch(() => undefined);
      if (this.#game !== game) return;
      if (route?.distance === "1") await this.#play(moved(game, picture, square));
      else this.#say(() => t(game.scene.safe ? "notSafeMove" : "notMove", nameOf(picture, square)));
    });
  }

  key(key: string, square: Square): boolean {
    const isMove = key === "enter" || key === " ";
    if (isMove) this.tap(square);
    return isMove;
  }

  point(square: Square): void {
    const { picture } = this.#stage.view;
    if (picture) this.#say(() => nameOf(picture, square));
  }

  /** What the address knows this puzzle by. */
  #name(): string {
    return [this.#kind.value, input("mover").value, input("length").value, this.#seed].join();
  }

  #generate(worker: ReturnType<typeof newExtras>, number: number): Promise<Exercise[] | undefined> {
    const [kind, mover, length, seed] = [
      this.#kind.value,
      input("mover").value,
      Number(input("length").value),
      this.#seed,
    ];
    showFault("puzzle", "");
    return worker
      .ask((api) => api.puzzles(kind, mover, length, number, seed))
      .catch(({ message }: Fault) => void showFault("puzzle", message));
  }

  async #make(seed = this.#seed): Promise<void> {
    this.#seed = seed;
    writeKeys({ puzzle: this.#name() });
    byId("puzzles").ariaBusy = "true";
    const [exercise] = (await this.#generate(this.#maker, 1)) ?? [];
    if (exercise) {
      // A move that is still on its way belongs to the last puzzle.
      this.#game = begun(exercise);
      await this.#play(this.#game);
    }
    byId("puzzles").ariaBusy = "false";
  }

  #inTurn(act: (game: Game) => unknown): void {
    this.#turn = this.#turn
      .then(() => this.#game && act(this.#game))
      .catch(({ message }: Fault) => showFault("puzzle", message));
  }

  async #play(game: Game): Promise<void> {
    const shown = await this.#stage.show(game.scene, { isPuzzle: true });
    if (!shown) return;
    [this.#game, this.#shown] = [game, shown];
    if (game.hints || !game.moves) this.#stage.view.cursor = undefined;
    this.#stage.view.draw();
    this.#say(() => "");
  }

  #hint(game: Game): void {
    const [{ view }, picture] = [this.#stage, this.#shown?.picture];
    const next = picture?.path[1];
    if (!next) return;
    this.#game = { ...game, hints: game.hints + Number(!isSame(next, view.cursor)) };
    view.cursor = next;
    view.draw();
    this.#say(() => t("tryThis", nameOf(picture, next)));
  }

  #movesLeft(): string | null {
    const route = this.#shown?.sight?.route;
    return route && "distance" in route ? route.distance : null;
  }

  #say(remark: () => string): void {
    this.#remark = remark;
    this.#describe();
  }

  #describe(): void {
    if (!this.#game) return;
    const [{ exercise, moves, hints }, left] = [this.#game, this.#movesLeft()];
    const isShortest = left === "0" && moves === exercise.length;
    let words = [t("movesMade", moves), left === null ? t("stuck") : this.#remark()];
    if (left === "0")
      words = [
        t("solvedIn", moves),
        isShortest ? t("isShortest") : t("notShortest", exercise.length),
      ];
    byId("task").textContent = taskOf(exercise);
    Object.assign(byId("score"), {
      textContent: words[0],
      className: `headline ${isShortest ? "good" : ""}`,
    });
    byId("remark").textContent = [
      words[1],
      left === "0" && hints ? t("hintsTaken", hints) : "",
    ].join(" ");
    byId<HTMLButtonElement>("give-hint").disabled = left === "0" || left === null;
  }
}
