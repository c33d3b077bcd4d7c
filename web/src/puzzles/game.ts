/** A puzzle that is being played, as plain data. */
import type { Picture } from "../board/picture";
import { withManMoved } from "../board/position";
import { type Square, textOf } from "../board/square";
import { BLANK_SCENE, type Scene } from "../engine/scene";
import type { Exercise } from "../engine/types";

export interface Game {
  exercise: Exercise;
  /** What is left to do, from where the piece now stands. */
  scene: Scene;
  moves: number;
  hints: number;
}

export function begun(exercise: Exercise): Game {
  return {
    exercise,
    scene: { ...BLANK_SCENE, ...exercise.scene, plain: true },
    moves: 0,
    hints: 0,
  };
}

/** The question whose answer is 1 if the piece may move to `square`. */
export function toward({ scene }: Game, square: Square): Scene {
  return { ...scene, to: textOf(square), stops: [], take_all: false, captures: scene.take_all };
}

/** `picture` shows the game before the move. Once all is done, the piece stands on its target. */
export function moved(game: Game, picture: Picture, square: Square): Game {
  const [from, [start = square]] = [textOf(square), picture.ends];
  const stops = game.scene.stops.filter((stop) => stop !== from);
  const position = game.scene.position && withManMoved(game.scene.position, picture, start, square);
  const take_all = game.scene.take_all && /[a-z]/.test(position.split(" ")[0] ?? "");
  const to = game.scene.to || (stops.length || take_all ? "" : from);
  return {
    ...game,
    scene: { ...game.scene, from, to, stops, position, take_all },
    moves: game.moves + 1,
  };
}
