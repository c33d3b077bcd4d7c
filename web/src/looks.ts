/** The language and the theme. */

import { kept, onClick } from "./dom";
import { english, type Words } from "./words/english";
import { korean } from "./words/korean";

const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const listeners: (() => void)[] = [];

/** The words for `key`, with `{0}`, `{1}` and so on filled in. */
export function t(key: keyof Words, ...parts: unknown[]): string {
  const words = root.lang === "ko" ? korean : english;
  return words[key].replace(/\{(\d)\}/g, (_, index: string) => String(parts[Number(index)]));
}

/** The words for one of the library's codes. A code that has none is shown as it is. */
export function translated(code: string): string {
  return code in english ? t(code as keyof Words) : code;
}

export function locale(): "en" | "ko" {
  return root.lang === "ko" ? "ko" : "en";
}

export function isDark(): boolean {
  return root.dataset.theme ? root.dataset.theme === "dark" : prefersDark.matches;
}

export function onLooksChange(redraw: () => void): void {
  listeners.push(redraw);
}

function apply(): void {
  for (const element of document.querySelectorAll<HTMLElement>("[data-t]")) {
    element.textContent = translated(element.dataset.t ?? "");
  }
  for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) {
    element.ariaLabel = translated(element.dataset.label ?? "");
    if (element instanceof HTMLButtonElement) element.title = element.ariaLabel;
  }
  for (const redraw of listeners) redraw();
}

export function startLooks(): void {
  root.lang = (kept.get("language") ?? navigator.language).startsWith("ko") ? "ko" : "en";
  root.dataset.theme = kept.get("theme") ?? "";
  onClick("language", () => {
    root.lang = root.lang === "ko" ? "en" : "ko";
    kept.set("language", root.lang);
    apply();
  });
  onClick("theme", () => {
    root.dataset.theme = isDark() ? "light" : "dark";
    kept.set("theme", root.dataset.theme);
    apply();
  });
  prefersDark.addEventListener("change", apply);
  apply();
}
