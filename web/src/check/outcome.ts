/** The card that says how a check went. */

import { byId, make } from "../dom";
import type { Judged } from "../engine/types";
import { locale, t, translated } from "../looks";

const MOST_LINES = 40;
const WIDEST = 400;

export function announce(
  headline: string,
  detail: string,
  className = "",
  evidence: Node[] = [],
): void {
  Object.assign(byId("verdict"), { textContent: headline, className: `headline ${className}` });
  byId("verdict-detail").textContent = detail;
  byId("evidence").replaceChildren(...evidence);
}

/** A heading, and the lines of `text` around the one to be marked. */
export function excerpt(heading: string, text: string, marked: number | null = null): HTMLElement {
  const lines = text.trimEnd().split("\n");
  const first = Math.max((marked ?? 0) - 3, 0);
  const shown = lines
    .slice(first, first + MOST_LINES)
    .map((line, index) =>
      make(
        first + index === marked ? "mark" : "span",
        {},
        `${line.slice(0, WIDEST)}${line.length > WIDEST ? "…" : ""}\n`,
      ),
    );
  const dots = (isCut: boolean): string => (isCut ? "…\n" : "");
  const body = make(
    "pre",
    { tabIndex: 0 },
    dots(first > 0),
    ...shown,
    dots(first + MOST_LINES < lines.length),
  );
  return make("div", {}, make("h3", {}, heading), body);
}

export function showReport({ report, faultyLine, said }: Judged): void {
  const { verdict, passed, skipped, input, line } = report;
  const { mistake, notes, caption } = said[locale()];
  const hint = (text: string): HTMLElement => make("p", { className: "hint" }, text);
  const evidence = [
    mistake && make("div", {}, make("h3", {}, t("likelyMistake")), make("strong", {}, mistake)),
    line && excerpt(t("yourLine", line.number), line.text),
    input && excerpt(t("smallestInput"), input),
    input &&
      make(
        "div",
        { className: "pair" },
        excerpt(t("expected"), report.expected ?? "", faultyLine),
        excerpt(t("yourOutput"), report.actual ?? "", faultyLine),
      ),
    report.stderr.trim() && excerpt(t("stderr"), report.stderr),
    ...notes.map(hint),
    caption && hint(caption),
  ];
  const detail =
    verdict === "compile-error" ? "" : t(skipped ? "passedAndSkipped" : "passed", passed, skipped);
  const nodes = evidence.filter((part) => part instanceof Node);
  announce(translated(verdict), detail, verdict === "accepted" ? "good" : "bad", nodes);
}
