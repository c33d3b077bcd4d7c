import type { Picture } from "./picture";
import { isSame, type Square } from "./square";

export const manOn = ({ men }: Picture, square: Square): string | undefined =>
  men.find(([at]) => isSame(at, square))?.[1];

/** `fen`, which `picture` shows, with the man on `from` put on `to` in place of any there, or else taken off. */
export function withManMoved(fen: string, picture: Picture, from: Square, to?: Square): string {
  const letterOn = (square: Square): string | undefined => {
    if (isSame(square, to)) return manOn(picture, from);
    return isSame(square, from) ? undefined : manOn(picture, square);
  };
  const along = (last: bigint): bigint[] =>
    Array.from({ length: Number(last) + 1 }, (_, at) => BigInt(at));
  const { max } = picture.bounds;
  const ranks = along(max.y).map((y) =>
    along(max.x)
      .map((x) => letterOn({ x, y }) ?? ".")
      .join(""),
  );
  return fen.replace(
    /\S*\/\S*/,
    ranks.join("/").replace(/\.+/g, (empty) => String(empty.length)),
  );
}
