import { expose } from "comlink";
import load, { Explorer, heat, pieces, play, readGround, table } from "../../generated/core";
import {
  type Fault,
  type Lesson,
  type Patch,
  type Played,
  questionJson,
  type Scene,
  type Sight,
  type Window,
  withWalls,
} from "./types";

/** A board of up to this many squares is sent whole, so that panning asks for nothing. */
const LARGEST_PATCH = 1 << 20;

/** The scene of the last `look`. */
let explorer: Explorer | undefined;

function current(): Explorer {
  if (!explorer) throw new Error("no scene has been looked at");
  return explorer;
}

const core = {
  async start(): Promise<void> {
    await load();
  },

  pieces,
  heat,

  look(scene: Scene, mayMoveEnds: boolean, path: number): Sight {
    const checked = new Explorer(questionJson(scene, mayMoveEnds), scene.walls);
    explorer?.free();
    explorer = checked;
    const layout = checked.layout();
    const [columns, rows] = layout.size?.map(Number) ?? [];
    const isSmall = columns && rows && columns * rows <= LARGEST_PATCH;
    const patch = isSmall ? core.patch({ x: 0n, y: 0n, columns, rows, step: 1n }) : null;
    try {
      return { layout, patch, route: checked.route(path) };
    } catch (fault) {
      if (fault instanceof Error) throw fault;
      return { layout, patch, route: fault as Fault };
    }
  },

  hasScene: (): boolean => explorer !== undefined,

  patch(window: Window): Patch {
    const { x, y, columns, rows, step } = window;
    return { ...window, cells: current().cells(x, y, columns, rows, step) };
  },

  count: (): string | undefined => current().count(),

  table(side: string): Patch {
    const cells = Float64Array.from(table(side));
    const legs = Math.sqrt(cells.length);
    return { x: 1n, y: 1n, columns: legs, rows: legs, step: 1n, cells };
  },

  /** The fields that a map or a position sets, and any note on how it was read. */
  readGround(bytes: Uint8Array, open: string): [Partial<Scene>, string | null] {
    const [ground, note] = readGround(bytes, open);
    return [withWalls(ground), note];
  },

  play: (lesson: Lesson): Played[] => play(JSON.stringify(lesson)),
};

export type Core = typeof core;
expose(core);
