import { type Remote, wrap } from "comlink";
import { retried } from "../dom";
import { spawn } from "./spawn";
import type { Fault } from "./types";

/** A new worker takes about this long to start, so a question that is nearly done is let finish. */
const PATIENCE_MS = 150;

/** A worker that answers one question at a time. A newer question cancels the one before it. */
export class Background<Api extends { start(): Promise<void> }> {
  readonly #address: string;
  #worker?: Worker;
  #started?: Promise<Remote<Api>>;
  #queued: Promise<unknown> = Promise.resolve();
  #running?: { settled: Promise<unknown>; cancel: () => void };
  #asked = 0;

  constructor(address: string) {
    this.#address = address;
  }

  /** What `work` returns, or nothing if it is cancelled. It throws only a `Fault`. */
  async ask<T>(work: (api: Remote<Api>) => Promise<T>): Promise<T | undefined> {
    const ticket = ++this.#asked;
    if (this.#running) {
      const patience = this.#started?.then(
        () => new Promise((end) => setTimeout(end, PATIENCE_MS)),
      );
      await Promise.race([this.#running.settled, patience]).catch(() => {});
      if (ticket !== this.#asked) return undefined;
      if (this.#running) this.stop();
    }
    this.#started ??= this.#start();
    const started = this.#started;
    let cancel = (): void => {};
    const result = new Promise<T | undefined>((resolve, reject) => {
      cancel = () => resolve(undefined);
      started.then(work).then(resolve, reject);
    });
    const release = (): void => {
      if (this.#running?.cancel === cancel) this.#running = undefined;
    };
    this.#running = { settled: result.then(release, release), cancel };
    try {
      return await result;
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      // The library has run out of memory. The next question starts afresh.
      this.stop();
      throw { field: "", message: error.message } satisfies Fault;
    }
  }

  /** As `ask`, but it waits for those that were queued before it, and cancels none. */
  queue<T>(work: (api: Remote<Api>) => Promise<T>): Promise<T | undefined> {
    const result = this.#queued.then(() => this.ask(work));
    this.#queued = result.catch(() => {});
    return result;
  }

  stop(): void {
    this.#worker?.terminate();
    this.#running?.cancel();
    this.#worker = this.#started = this.#running = undefined;
  }

  /** If the worker cannot be fetched, its questions wait until the user has it tried again. */
  async #start(): Promise<Remote<Api>> {
    for (;;) {
      const worker = spawn(this.#address);
      const api = wrap<Api>(worker);
      this.#worker = worker;
      try {
        await new Promise((resolve, reject) => {
          worker.onerror = reject;
          (api as Remote<{ start(): Promise<void> }>).start().then(resolve, reject);
        });
        return api;
      } catch {
        worker.terminate();
        await retried();
        if (this.#worker !== worker) throw new Error("stopped");
      }
    }
  }
}
