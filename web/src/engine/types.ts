/** What crosses between the page and `crates/leapers-wasm`. Most of it is generated from the Rust types. */

import type { Scene as Described, Fault, Layout, Question, Route } from "../../generated/core";

export type { Fault, Layout, Lesson, Played, Route } from "../../generated/core";

/** The library's scene, with empty values for what is not given. A map is read as it is loaded. */
type Rules = Required<Pick<Described, "piece" | "moves" | "limited" | "board" | "position" | "safe" | "block">>;

export const BLANK_RULES: Rules = {
  piece: "",
  moves: "",
  limited: "",
  board: "8",
  position: "",
  safe: false,
  block: [],
};

/** All that the page shows. */
export interface Scene extends Rules {
  /** A map's walls, one bit a square in reading order, or nothing. */
  walls: Uint8Array;
  from: string;
  to: string;
  /** The side of the KnightL table, if that is shown in place of the board. */
  table: string;
}

export const BLANK_SCENE: Scene = {
  ...BLANK_RULES,
  walls: new Uint8Array(),
  from: "",
  to: "",
  table: "",
};

/** The rules that are in force, as the library and the command take them. */
export function rulesOf(scene: Scene): Described {
  const overruled = { piece: scene.moves, board: scene.position, safe: !scene.position };
  const given = Object.entries(scene).filter(
    ([key, value]) =>
      key in BLANK_RULES &&
      value &&
      String(value).trim() &&
      !overruled[key as keyof typeof overruled],
  );
  return Object.fromEntries(given);
}

/** Every `step`th square of a rectangle. */
export interface Window {
  x: bigint;
  y: bigint;
  columns: number;
  rows: number;
  step: bigint;
}

/** A window's distances. The negative ones are in `Cell`. */
export interface Patch extends Window {
  cells: Float64Array;
}

export const Cell = { noPath: -1, wall: -2, attacked: -3, unknown: -4 } as const;

export interface Sight {
  layout: Layout;
  /** A fault if the question is past a limit. */
  route: Route | Fault;
  /** The whole board, unless it is large. */
  patch: Patch | null;
}

/** An x, a y and a number of moves. */
export type Entry = [number, number, number];

export type Locale = "en" | "ko";

export interface Problem {
  name: string;
  title: string;
  statement: Record<Locale, string>;
  sample: string;
}

export interface Judged {
  /** The command's JSON. */
  report: {
    verdict: string;
    input: string | null;
    expected: string | null;
    actual: string | null;
    likely_mistake: string | null;
    mistake: string | null;
    stderr: string;
    passed: number;
    skipped: number;
    line: { number: number; text: string } | null;
    notes: string[];
  };
  faultyLine: number | null;
  /** The judge's sentences. */
  said: Record<Locale, { mistake: string | null; notes: string[]; caption: string | null }>;
  /** Whether the problem names its squares so. */
  hasChessNames: boolean;
  scene: Partial<Scene> | null;
}

export function questionJson(scene: Scene, mayMoveEnds = false): string {
  const { from, to } = scene;
  return JSON.stringify({ scene: rulesOf(scene), from, to, mayMoveEnds } satisfies Question);
}

/** JSON carries walls as a plain list. */
export function withWalls(fields: Partial<Scene>): Partial<Scene> {
  return { ...fields, walls: Uint8Array.from(fields.walls ?? []) };
}
