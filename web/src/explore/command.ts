import { BLANK_RULES, rulesOf, type Scene } from "../engine/types";

/** A word that a POSIX shell takes as it is. */
function quoted(word: string): string {
  return /^[\w,.:+=/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The command that gives the scene's answer. A map is read from the file that the page saves. */
export function commandFor(scene: Scene, isCompact: boolean): string {
  if (scene.table) return `leapers table ${quoted(scene.table)}`;
  const flag = ([key, given]: [string, unknown]): string[] => {
    const [name, value] = [`--${key.replaceAll("_", "-")}`, [given].flat().join(" ")];
    if (given === true) return [name];
    return value.startsWith("-") ? [`${name}=${value}`] : [name, value];
  };
  const { board, ...rules } = rulesOf(scene);
  const ground = scene.walls.length
    ? { map: "map.txt" }
    : board && board !== BLANK_RULES.board
      ? { board }
      : {};
  const words = [
    ["leapers", "path", scene.from, scene.to],
    ...Object.entries({ ...rules, ...ground }).map(flag),
    isCompact ? ["--compact"] : [],
  ];
  return words.flat().map(quoted).join(" ");
}
