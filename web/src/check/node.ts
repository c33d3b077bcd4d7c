/** As much of Node as solutions use: its ways to read standard input and to print. */

import { format, inspect } from "node-inspect-extracted";
import { consoleFor } from "./console";
import type { Run, Task } from "./task";

type Listener = (text?: string) => void;

/** Thrown by `process.exit`, so that nothing after it runs. */
export const EXIT = Symbol("exit");

class Emitter {
  readonly #listeners: [string, Listener][] = [];

  on(event: string, listener: Listener): this {
    this.#listeners.push([event, listener]);
    return this;
  }

  once(event: string, listener: Listener): this {
    let isSpent = false;
    return this.on(event, (text) => {
      if (!isSpent) listener(text);
      isSpent = true;
    });
  }

  emit(event: string, text?: string): void {
    for (const [name, listener] of [...this.#listeners]) if (name === event) listener(text);
  }
}

/** What `readline.createInterface` gives. */
class Lines extends Emitter {
  readonly #unread: string[];
  #isClosed = false;
  #isPulled = false;
  #answer?: Listener;

  constructor(input: string) {
    super();
    this.#unread = input.replace(/\n$/, "").split("\n").reverse();
    setTimeout(() => {
      while (!this.#isPulled && !this.#isClosed && this.#unread.length) {
        const answer = this.#answer ?? ((line) => this.emit("line", line));
        this.#answer = undefined;
        answer(this.#unread.pop());
      }
      if (!this.#isPulled) this.close();
    });
  }

  question(_: string, answer: Listener): void {
    this.#answer = answer;
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    // Node's users declare what a listener needs after they have called this.
    queueMicrotask(() => this.emit("close"));
  }

  [Symbol.asyncIterator](): AsyncIterator<string | undefined> {
    this.#isPulled = true;
    return {
      next: async () => {
        const value = this.#unread.pop();
        if (value === undefined) this.close();
        return { value, done: value === undefined } as IteratorResult<string>;
      },
    };
  }
}

/** The names that a solution finds, and what to call once its top level has run. */
export function nodeFor(task: Task, run: Run): [Record<string, unknown>, () => void] {
  const input = task.input ?? "";
  const stream = (take: (text: string) => void): object => ({
    write: (text: unknown) => {
      take(String(text));
      return true;
    },
    end: (text: unknown = "") => take(String(text)),
  });
  const [print, complain] = [run.print.bind(run), run.complain.bind(run)];
  const stdin = Object.assign(new Emitter(), {
    fd: 0,
    resume: () => stdin,
    pause: () => stdin,
    setEncoding: () => stdin,
    async *[Symbol.asyncIterator]() {
      yield input;
    },
  });
  const process = {
    stdin,
    stdout: stream(print),
    stderr: stream(complain),
    platform: "linux",
    argv: ["node", "main.js"],
    env: { ONLINE_JUDGE: "1", BOJ: "1", OUTPUT_PATH: "/dev/stdout" },
    nextTick: queueMicrotask.bind(self),
    exit(status = 0) {
      run.end(status ? "failed" : "finished");
      throw EXIT;
    },
  };
  const isInput = (file: unknown): boolean =>
    [0, "/dev/stdin", ...task.inputNames].includes(
      typeof file === "string" ? file.replace(/^\.\//, "") : (file as number),
    );
  const modules: Record<string, unknown> = {
    process,
    util: { format, inspect },
    os: { EOL: "\n" },
    path: { join: (...parts: string[]) => parts.join("/") },
    readline: { createInterface: () => new Lines(input) },
    fs: {
      existsSync: isInput,
      readFileSync(file: unknown) {
        if (isInput(file)) return input;
        throw new Error(`ENOENT: no such file or directory, open '${file}'`);
      },
      writeSync: (file: number, text: string) => (file === 2 ? complain : print)(text),
      writeFileSync: (_: unknown, text: string) => print(text),
      createReadStream: () => stdin,
      createWriteStream: () => process.stdout,
    },
  };
  const require = (name: string): unknown => {
    const found = modules[name.replace(/^node:/, "")];
    if (!found) throw new Error(`Cannot find module '${name}'`);
    return found;
  };
  const console = consoleFor(print, complain);
  const module = { exports: {} };
  const names = {
    require: Object.assign(require, { main: module }),
    process,
    console,
    module,
    exports: module.exports,
    global: self,
    __dirname: ".",
  };
  return [
    names,
    () => {
      stdin.emit("data", input);
      stdin.emit("end");
    },
  ];
}
