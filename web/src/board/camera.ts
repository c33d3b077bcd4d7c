import type { Point, Viewport, Window } from "../engine/types";
import { clamped, type Rect, type Square } from "./square";

/** Room for the labels of the axes, in pixels. */
const MARGIN = 26;
/** In pixels to a square. At the least, the whole of the infinite board is in view. */
const SCALES = { least: 1e-16, most: 140 };
/** A window of a large board has at most this many cells along its longer side. */
const MOST_CELLS = 160;

/** Which part of a board is on the screen. It is exact however far out that is. */
export class Camera {
  size: Point = [1, 1];
  scale = 1;
  /** The square in the middle of the screen, and how far into it the very middle is. */
  #centre: Square = { x: 0n, y: 0n };
  #fraction: Point = [0, 0];

  /** Where a square's top left corner is. */
  corner({ x, y }: Square): Point {
    return [
      (Number(x - this.#centre.x) - this.#fraction[0]) * this.scale + this.size[0] / 2,
      (Number(y - this.#centre.y) - this.#fraction[1]) * this.scale + this.size[1] / 2,
    ];
  }

  middle(square: Square): Point {
    const [x, y] = this.corner(square);
    return [x + this.scale / 2, y + this.scale / 2];
  }

  squareAt(point: Point): Square {
    const [dx, dy] = this.#fromCentre(point);
    return {
      x: this.#centre.x + BigInt(Math.floor(dx)),
      y: this.#centre.y + BigInt(Math.floor(dy)),
    };
  }

  /** Slides the board, whose edge stops at the middle of the screen. */
  pan([dx, dy]: Point, bounds: Rect): void {
    const middle: Point = [this.size[0] / 2 - dx, this.size[1] / 2 - dy];
    const [x, y] = this.#fromCentre(middle);
    this.#centre = clamped(this.squareAt(middle), bounds);
    this.#fraction = [x - Math.floor(x), y - Math.floor(y)];
  }

  /** Zooms about a point, which stays where it is. */
  zoom(factor: number, [x, y]: Point, bounds: Rect): void {
    const [dx, dy] = [x - this.size[0] / 2, y - this.size[1] / 2];
    const scale = Math.min(
      Math.max(this.scale * factor, this.#scaleFor(bounds) / 2, SCALES.least),
      SCALES.most,
    );
    const kept = this.scale / scale;
    this.pan([-dx * (1 - kept), -dy * (1 - kept)], bounds);
    this.scale = scale;
  }

  fit(rect: Rect): void {
    const [x, y] = [rect.min.x + rect.max.x + 1n, rect.min.y + rect.max.y + 1n];
    this.#centre = { x: x >> 1n, y: y >> 1n };
    this.#fraction = [Number(x & 1n) / 2, Number(y & 1n) / 2];
    this.scale = this.#scaleFor(rect);
  }

  /** The squares of `bounds` that are in view. */
  visible(bounds: Rect): Rect {
    return {
      min: clamped(this.squareAt([0, 0]), bounds),
      max: clamped(this.squareAt(this.size), bounds),
    };
  }

  viewport(bounds: Rect): Viewport {
    const { min, max } = this.visible(bounds);
    return {
      first: min,
      counts: [max.x - min.x + 1n, max.y - min.y + 1n],
      corner: this.corner(min),
      scale: this.scale,
    };
  }

  /** The squares in view, or an even sample if they are many. */
  window(bounds: Rect): Window {
    const { min, max } = this.visible(bounds);
    const step = BigInt(Math.ceil(Math.max(...this.size) / this.scale / MOST_CELLS));
    const count = (span: bigint): number => Number(span / step) + 1;
    return { ...min, columns: count(max.x - min.x), rows: count(max.y - min.y), step };
  }

  #scaleFor({ min, max }: Rect): number {
    const room = (axis: 0 | 1): number => Math.max(this.size[axis] - 2 * MARGIN, 1);
    return Math.min(
      room(0) / Number(max.x - min.x + 1n),
      room(1) / Number(max.y - min.y + 1n),
      SCALES.most,
    );
  }

  #fromCentre([x, y]: Point): Point {
    return [
      (x - this.size[0] / 2) / this.scale + this.#fraction[0],
      (y - this.size[1] / 2) / this.scale + this.#fraction[1],
    ];
  }
}
