/**
 * The page's state in its address, after the `#`, where no server sees it. Later releases must read it.
 *
 * Version 1 has `v=1`, the keys of `PLACE`, and Explore's scene. A key with an empty value is left out.
 */
import { deflateSync, inflateSync } from "fflate";
import { byId } from "./dom";
import { t } from "./looks";

const VERSION = "1";

/** The part that is open, and what the parts other than Explore show. */
export const PLACE = ["part", "lesson", "mistakes", "puzzle", "problem", "file"];

export type Keys = Record<string, string>;

export const readKeys = (): Keys => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export function checkVersion({ v }: Keys): void {
  if (v !== VERSION) throw new Error(t("linkVersion"));
}

function addressOf(keys: Keys): string {
  const given = Object.entries({ v: VERSION, ...keys }).filter(([, text]) => text);
  const hash = String(new URLSearchParams(given)).replaceAll("%2C", ",");
  return new URL(`#${hash}`, location.href).href;
}

/** The address as it was last followed or written here. */
let knownHash = location.hash;

addEventListener("hashchange", () => {
  knownHash = location.hash;
});

/** Changes these keys. A scene replaces all but the place, and Back returns from a new page. */
export function writeKeys(keys: Keys, kind?: "scene" | "page"): void {
  // The browser tells of a new link a moment after it is opened. It must not be overwritten meanwhile.
  if (location.hash !== knownHash) return;
  const others = Object.entries(readKeys()).filter(([key]) =>
    kind === "scene" ? PLACE.includes(key) : key !== "v" && !(key in keys),
  );
  const address = addressOf({ ...Object.fromEntries(others), ...keys });
  history[kind === "page" ? "pushState" : "replaceState"](null, "", address);
  knownHash = location.hash;
}

/** Copies a link with only these keys, and says so on its button. */
export async function copyLink(keys: Keys, button: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(addressOf(keys));
    byId(button).textContent = t("copied");
  } catch {
    prompt(t("copyLink"), addressOf(keys));
  }
}

/** Deflated, and then in base64url. */
export function pack(bytes: Uint8Array): string {
  if (!bytes.length) return "";
  const letters = Array.from(deflateSync(bytes), (byte) => String.fromCharCode(byte)).join("");
  return btoa(letters).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** It throws if the text is damaged, or holds more than `most` bytes. */
export function unpack(text: string, most: number): Uint8Array {
  try {
    const letters = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const out = new Uint8Array(most + 1);
    const bytes = inflateSync(
      Uint8Array.from(letters, (letter) => letter.charCodeAt(0)),
      { out },
    );
    if (bytes.length <= most) return bytes.slice();
  } catch {}
  throw new Error(t("linkDamaged"));
}
