/** Check my solution: the library's judge, with a worker for the solution. */
import { proxy } from "comlink";
import { Stage } from "../board/stage";
import { byId, input, kept, onClick, retried } from "../dom";
import { newExtras } from "../engine";
import { BLANK_SCENE, type Scene, withBytes } from "../engine/scene";
import type { Fault, Judged } from "../engine/types";
import { onLooksChange, t } from "../looks";
import type { Words } from "../words/english";
import { offerByHand } from "./by-hand";
import { doubtAbout } from "./doubts";
import { Editor } from "./editor";
import { inMegabytes, LANGUAGES, type Language } from "./languages";
import { Outcome, type Telling, tellingOf } from "./outcome";
import { isFromFile, Problems } from "./problems";
import { Runner } from "./runner";
import type { Task } from "./task";

export class Check {
  /** Stop ends its worker, so it has no other work. */
  readonly #judge = newExtras();
  readonly #problems: Problems;
  readonly #outcome = new Outcome();
  readonly #editor = new Editor(byId("editor"));
  readonly #stage = new Stage(byId("case-canvas"));
  readonly #language = byId<HTMLSelectElement>("tongue");
  readonly #runners = new Map<Language, Runner>();
  /** The runner of the check that is under way. */
  #running?: { runner: Runner };
  #failingCase?: Scene;
  #sample = "";

  constructor(explore: (scene: Scene) => void) {
    const extras = newExtras();
    this.#problems = new Problems(extras, () => this.#choose());
    offerByHand(extras, this.#problems, this.#outcome);
    onClick("run", () => this.#check());
    onClick("stop", () => this.#stop(() => ({ headline: t("stopped") })));
    onClick("open-case", () => this.#failingCase && explore(this.#failingCase));
    this.#language.value = kept.get("tongue") ?? "";
    this.#language.selectedIndex = Math.max(this.#language.selectedIndex, 0);
    this.#language.addEventListener("change", () => this.#choose());
    onLooksChange(() => this.#describeLanguage());
    this.#outcome.say(() => ({ headline: t("working"), detail: t("loading") }));
    this.followLink();
  }

  followLink(): void {
    this.#problems.followLink();
  }

  #choose(): void {
    const [problem, name] = [this.#problems.current, this.#language.value];
    if (!problem) return;
    const isRunnable = name in LANGUAGES;
    kept.set("tongue", name);
    [byId("runnable").hidden, byId("by-hand").hidden] = [!isRunnable, isRunnable];
    if (["", this.#sample].includes(input("input").value)) input("input").value = problem.sample;
    this.#sample = problem.sample;
    byId("judge-command").textContent =
      `leapers judge ${isFromFile(problem) ? "problem.toml" : problem.name} Main.java`;
    const key = `code.${problem.name}.${name}`;
    this.#editor.open(kept.get(key) ?? "", name, () => {
      kept.set(key, this.#editor.code);
      this.#outcome.noteEdit();
    });
    this.#describeLanguage();
    this.#stop(() => ({
      headline: t("ready"),
      detail: t(isRunnable ? "readyDetail" : "byHandDetail"),
    }));
  }

  #describeLanguage(): void {
    const { megabytes, compiler } = LANGUAGES[this.#language.value] ?? {};
    byId("tongue-note").textContent = [
      megabytes ? t("firstFetch", megabytes) : "",
      compiler ? t("unlikeSite") : "",
    ].join(" ");
  }

  async #check(): Promise<void> {
    const [problem, name, code] = [this.#problems.current, this.#language.value, this.#editor.code];
    const language = LANGUAGES[name];
    if (!problem || !language) return;
    const seconds = Math.min(Math.max(Math.round(input("seconds").valueAsNumber) || 10, 1), 60);
    const running = { runner: this.#runners.get(language) ?? new Runner(language) };
    this.#runners.set(language, running.runner);

    const report = (detail: keyof Words, done?: number, total = 1): void => {
      if (this.#running !== running) return;
      if (done === undefined) byId("progress").removeAttribute("value");
      else byId<HTMLProgressElement>("progress").value = done / total;
      this.#outcome.say(() => ({ headline: t("checking"), detail: t(detail, done, total) }));
    };
    const onFetched = (bytes: number): void => {
      if (inMegabytes(bytes) < language.megabytes)
        report("fetching", inMegabytes(bytes), language.megabytes);
      else report(language.compiler ? "compiling" : "loading");
    };
    const run = (task: Task): Promise<unknown> =>
      running.runner.run(task, onFetched).catch(() => this.#offerRetry());
    const onStage = (stage: [number, number] | null): void =>
      report(stage ? "testing" : "shrinking", ...(stage ?? []));

    this.#setRunning(running);
    report(language.compiler ? "compiling" : "loading");
    const judged = await this.#judge
      .ask((api) => api.judge(problem.source, name, code, seconds, proxy(run), proxy(onStage)))
      .catch(({ message }: Fault) =>
        this.#stop(() => ({ headline: t("refused"), detail: message })),
      );
    if (!judged) return;
    const doubt = doubtAbout(judged, !!language.compiler, code);
    this.#setRunning(undefined);
    this.#outcome.say(
      () => tellingOf(judged, doubt),
      () => this.#editor.code !== code,
    );
    await this.#drawCase(judged);
  }

  async #offerRetry(): Promise<void> {
    this.#stop(() => ({ headline: t("stopped"), detail: t("unloaded") }));
    await retried();
    if (!this.#running) this.#check();
  }

  async #drawCase({ scene, hasChessNames }: Judged): Promise<void> {
    if (!scene) return;
    this.#failingCase = { ...BLANK_SCENE, ...withBytes(scene) };
    byId("case").hidden = false;
    await this.#stage.show({ ...this.#failingCase, plain: true }, { hasChessNames }).catch(() => {
      byId("case").hidden = true;
    });
  }

  #stop(tell: () => Telling): void {
    if (this.#running) this.#judge.stop();
    this.#running?.runner.stop();
    this.#setRunning(undefined);
    this.#outcome.say(tell);
  }

  #setRunning(running?: { runner: Runner }): void {
    const [run, stop] = [byId<HTMLButtonElement>("run"), byId<HTMLButtonElement>("stop")];
    const hadFocus = document.activeElement === (running ? run : stop);
    this.#running = running;
    [run.disabled, stop.disabled] = [!!running, !running];
    if (hadFocus) (running ? stop : run).focus();
    [byId("progress").hidden, byId("case").hidden] = [!running, true];
  }
}
