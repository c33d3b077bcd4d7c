/** Check my solution: the library's judge, with a worker for the solution. */

import { proxy } from "comlink";
import { pictureOf } from "../board/picture";
import { View } from "../board/view";
import { byId, download, input, kept, make, onClick, showFault } from "../dom";
import { newCore, newExtras } from "../engine";
import {
  BLANK_SCENE,
  type Fault,
  type Judged,
  type Problem,
  type Scene,
  withWalls,
} from "../engine/types";
import { locale, onLooksChange, t, translated } from "../looks";
import { Editor } from "./editor";
import { announce, excerpt, showReport } from "./outcome";
import { Runner } from "./runner";
import type { Task } from "./task";

function restoreChoice(select: HTMLSelectElement): void {
  const index = [...select.options].findIndex(({ value }) => value === kept.get(select.id));
  select.selectedIndex = Math.max(index, 0);
}

export class Check {
  readonly #extras = newExtras();
  readonly #core = newCore();
  readonly #editor = new Editor(byId("editor"));
  readonly #view = new View(byId("case-canvas"));
  readonly #problem = byId<HTMLSelectElement>("problem");
  readonly #language = byId<HTMLSelectElement>("tongue");
  #problems: Problem[] = [];
  #runner?: Runner;
  #failingCase?: Scene;
  /** Writes the outcome, and does so again in another language. */
  #say = (): void => {};

  constructor(explore: (scene: Scene) => void) {
    onClick("run", () => this.#judge());
    onClick("stop", () => this.#stop(() => announce(t("stopped"), "")));
    onClick("compare", () => this.#compare());
    onClick("open-case", () => this.#failingCase && explore(this.#failingCase));
    onClick("download-tests", async () => {
      const name = this.#problem.value;
      const zip = await this.#extras
        .ask((api) => api.zippedTests(name))
        .catch((fault) => this.#fail(fault));
      if (zip) download(`${name}.zip`, zip);
    });
    for (const select of [this.#problem, this.#language])
      select.addEventListener("change", () => this.#choose());
    onLooksChange(() => {
      this.#openCode();
      this.#showStatement();
      this.#say();
    });
    restoreChoice(this.#language);
    this.#setBusy(true);
    this.#start().catch((fault) => this.#fail(fault));
  }

  async #start(): Promise<void> {
    this.#problems = (await this.#extras.ask((api) => api.problems())) ?? [];
    this.#problem.append(
      ...this.#problems.map(({ name, title }) => make("option", { value: name }, title)),
    );
    restoreChoice(this.#problem);
    this.#choose();
  }

  #choose(): void {
    const [problem, isRunnable] = [
      this.#problems[this.#problem.selectedIndex],
      this.#language.value !== "other",
    ];
    if (!problem) return;
    for (const select of [this.#problem, this.#language]) kept.set(select.id, select.value);
    byId("runnable").hidden = !isRunnable;
    byId("by-hand").hidden = isRunnable;
    this.#showStatement();
    byId("sample").textContent = input("input").value = problem.sample;
    byId("judge-command").textContent = `leapers judge ${problem.name} main.cpp`;
    this.#openCode();
    this.#stop(() => announce(t("ready"), t(isRunnable ? "readyDetail" : "byHandDetail")));
  }

  #showStatement(): void {
    const problem = this.#problems[this.#problem.selectedIndex];
    byId("statement").textContent = problem?.statement[locale()] ?? "";
  }

  #openCode(): void {
    const key = `code.${this.#problem.value}.${this.#language.value}`;
    this.#editor.open(kept.get(key) ?? "", this.#language.value, () =>
      kept.set(key, this.#editor.code),
    );
  }

  async #judge(): Promise<void> {
    const [problem, language, code] = [
      this.#problem.value,
      this.#language.value,
      this.#editor.code,
    ];
    const seconds = Math.min(Math.max(Math.round(input("seconds").valueAsNumber) || 10, 1), 60);
    const runner = this.#runner?.language === language ? this.#runner : new Runner(language);
    const progress = byId<HTMLProgressElement>("progress");
    const report = (stage: [number, number] | null): void => {
      if (runner !== this.#runner || progress.hidden) return;
      if (stage) progress.value = stage[0] / stage[1];
      else progress.removeAttribute("value");
      const detail = stage ? "testing" : "shrinking";
      if (byId("verdict-detail").textContent !== t(detail))
        this.#tell(() => announce(t("checking"), t(detail)));
    };
    this.#runner = runner;
    this.#setBusy(true);
    const run = proxy((task: Task) => runner.run(task));
    const judging = this.#extras.ask((api) =>
      api.judge(problem, language, code, seconds, run, proxy(report)),
    );
    const judged = await judging.catch((fault) => this.#fail(fault));
    if (!judged) return;
    this.#setBusy(false);
    this.#tell(() => showReport(judged));
    await this.#drawCase(judged);
  }

  async #drawCase({ scene, hasChessNames }: Judged): Promise<void> {
    if (!scene) return;
    const failing = { ...BLANK_SCENE, ...withWalls(scene) };
    const sight = await this.#core.ask((api) => api.look(failing, false, 0)).catch(() => undefined);
    if (!sight) return;
    this.#failingCase = failing;
    byId("case").hidden = false;
    this.#view.show({ ...pictureOf(sight, null), hasChessNames }, true);
  }

  async #compare(): Promise<void> {
    const [problem, given, actual] = [
      this.#problem.value,
      input("input").value,
      input("output").value,
    ];
    showFault("input", "");
    const comparing = this.#extras.ask((api) => api.compare(problem, given, actual));
    const compared = await comparing.catch((fault: Fault) => showFault("input", fault.message));
    if (!compared) return;
    const [expected, line] = compared;
    this.#tell(() => {
      if (!actual.trim()) return announce(t("expected"), "", "", [excerpt("", expected)]);
      if (line === null)
        return announce(t("matches"), "", "good", [excerpt(t("expected"), expected)]);
      const sides = make(
        "div",
        { className: "pair" },
        excerpt(t("expected"), expected, line),
        excerpt(t("yourOutput"), actual, line),
      );
      announce(translated("wrong-answer"), t("differsAt", line + 1), "bad", [sides]);
    });
  }

  #stop(say: () => void): void {
    if (!byId("progress").hidden) this.#extras.stop();
    this.#runner?.stop();
    this.#setBusy(false);
    this.#tell(say);
  }

  #fail({ message }: Fault): void {
    this.#stop(() => announce(t("refused"), message, "bad"));
  }

  #tell(say: () => void): void {
    this.#say = say;
    say();
  }

  #setBusy(isBusy: boolean): void {
    const [run, stop] = [byId<HTMLButtonElement>("run"), byId<HTMLButtonElement>("stop")];
    const hadFocus = document.activeElement === (isBusy ? run : stop);
    [run.disabled, stop.disabled] = [isBusy, !isBusy || !this.#problems.length];
    if (hadFocus) (isBusy ? stop : run).focus();
    byId("progress").hidden = !isBusy;
    byId("progress").removeAttribute("value");
    byId("case").hidden = true;
    if (isBusy) this.#tell(() => announce(t("checking"), t("loading")));
  }
}
