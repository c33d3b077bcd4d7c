/** Draws the library's shapes, which are those of a saved picture, on a canvas. */
import type { Marks, Point, Shape } from "../engine/types";
import type { Camera } from "./camera";
import { css, INK } from "./colours";

/** Each man as a solid figure. The second character asks for text, and not an emoji. */
const FIGURES: Record<string, string> = { k: "♚", q: "♛", r: "♜", b: "♝", n: "♞", p: "♟\ufe0e" };
const ALIGNMENTS = { Start: "left", Middle: "center", End: "right" } as const;

/** Marks that were made for another view slide and stretch with the board, until new ones come. */
export function drawMarks(pen: CanvasRenderingContext2D, camera: Camera, marks: Marks): void {
  const stretch = camera.scale / marks.scale;
  pen.save();
  pen.translate(...camera.corner(marks.first));
  pen.scale(stretch, stretch);
  pen.translate(-marks.corner[0], -marks.corner[1]);
  for (const shape of marks.shapes) draw(pen, shape);
  pen.restore();
}

function draw(pen: CanvasRenderingContext2D, shape: Shape): void {
  pen.beginPath();
  if ("colour" in shape) pen.fillStyle = pen.strokeStyle = css(shape.colour);
  if ("points" in shape) for (const point of shape.points) pen.lineTo(...point);
  switch (shape.kind) {
    case "Rect":
      pen.fillRect(...shape.corner, ...shape.size);
      break;
    case "Disc":
      pen.arc(...shape.centre, Math.max(shape.radius, 0), 0, 2 * Math.PI);
      pen.fill();
      break;
    case "Line":
      pen.lineWidth = shape.width;
      pen.stroke();
      break;
    case "Polygon":
      pen.fill();
      break;
    case "Man":
      figure(pen, shape.centre, shape.size, shape.letter);
      break;
    case "Text":
      pen.font = `500 ${shape.size}px system-ui, sans-serif`;
      [pen.textAlign, pen.textBaseline] = [ALIGNMENTS[shape.anchor], "alphabetic"];
      pen.fillText(shape.text, ...shape.at);
  }
}

function figure(pen: CanvasRenderingContext2D, [x, y]: Point, size: number, man: string): void {
  const glyph = FIGURES[man.toLowerCase()] ?? man;
  [pen.fillStyle, pen.strokeStyle] = man === man.toLowerCase() ? [INK, "white"] : ["white", INK];
  [pen.textAlign, pen.textBaseline] = ["center", "middle"];
  [pen.font, pen.lineWidth] = [`${size * 0.85}px system-ui, sans-serif`, size / 18];
  pen.strokeText(glyph, x, y + size / 20);
  pen.fillText(glyph, x, y + size / 20);
}
