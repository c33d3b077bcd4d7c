/**
 * The scene in the page's address, after the `#`, where no server sees it.
 *
 * Version 1 has `v=1`, each field of a `Scene` that is not empty, and `part`. `safe` is `1`, `block` is
 * squares between spaces, and `walls` is deflated and then in base64url. Later releases must read it.
 */

import { deflateSync, inflateSync } from "fflate";
import { BLANK_SCENE, type Scene } from "../engine/types";
import { t } from "../looks";

const VERSION = "1";
const LARGEST_MAP = 1 << 24;

const fields = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

/** The address as it was last read or written here. */
let knownHash = location.hash;

function replace(link: URLSearchParams): void {
  // The browser tells of a new link a moment after it is opened. It must not be overwritten meanwhile.
  if (location.hash !== knownHash) return;
  history.replaceState(null, "", `#${String(link).replaceAll("%2C", ",")}`);
  knownHash = location.hash;
}

export const readPart = (): string => fields().get("part") ?? "explore";

export function writePart(part: string): void {
  const link = fields();
  if (part === "explore") link.delete("part");
  else link.set("part", part);
  replace(link);
}

/** The scene of the address, if it has one. The library has yet to check it. */
export function readScene(): Scene | undefined {
  knownHash = location.hash;
  const link = fields();
  if ([...link.keys()].every((key) => key === "part")) return undefined;
  if (link.get("v") !== VERSION) throw new Error(t("linkVersion"));
  const read = ([key, blank]: [string, unknown]): [string, unknown] => {
    const text = link.get(key);
    if (!text) return [key, blank];
    if (blank instanceof Uint8Array) return [key, unpack(text, link.get("board") ?? "")];
    if (Array.isArray(blank)) return [key, text.split(" ")];
    return [key, typeof blank === "boolean" ? text === "1" : text];
  };
  return { ...BLANK_SCENE, ...Object.fromEntries(Object.entries(BLANK_SCENE).map(read)) };
}

export function writeScene(scene: Scene): void {
  const written = (value: unknown): string => {
    if (value instanceof Uint8Array) return value.length ? pack(value) : "";
    return value === true ? "1" : [value || []].flat().join(" ");
  };
  const all = Object.entries({ v: VERSION, part: fields().get("part"), ...scene });
  const texts = all.map(([key, value]) => [key, written(value)]);
  replace(new URLSearchParams(texts.filter(([, text]) => text)));
}

function pack(walls: Uint8Array): string {
  const bytes = Array.from(deflateSync(walls), (byte) => String.fromCharCode(byte)).join("");
  return btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function unpack(text: string, board: string): Uint8Array {
  const [width = 0, height = 0] = board.split("x").map(Number);
  try {
    if (!(width * height > 0 && width * height <= LARGEST_MAP)) throw new RangeError();
    const bytes = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    // One byte too many lets the library see that the walls are for a larger board.
    const out = new Uint8Array(Math.ceil((width * height) / 8) + 1);
    return inflateSync(
      Uint8Array.from(bytes, (letter) => letter.charCodeAt(0)),
      { out },
    ).slice();
  } catch {
    throw new Error(t("linkWalls"));
  }
}
