/** Where the browser differs from a site's machine, so that a failure here may be no fault of the solution. */
import type { Judged } from "../engine/types";
import type { Words } from "../words/english";

const FULL_STACK = /Maximum call stack|too much recursion/;
/** Exceptions, threads, and what only GCC or Linux has. */
const LACKING =
  /exceptions disabled|undefined symbol: _|'(?:ext|bits|sys|tr1)\/[^']*' file not found|error:.*'(?:std::)?(?:__\w+|thread)'|__gcd|WASI|wasm\w* lacks/;

function hasBareLong(code: string): boolean {
  const bare = code.replace(/\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"/g, " ");
  return /\blong\b/.test(bare.replace(/\blong\s+(?:long|double)\b/g, " "));
}

/** The sentence that says why this verdict cannot be trusted, if it cannot. */
export function doubtAbout(
  { report }: Judged,
  isCompiled: boolean,
  code: string,
): keyof Words | undefined {
  if (report.verdict === "accepted") return undefined;
  if (report.verdict === "compile-error")
    return isCompiled && LACKING.test(report.stderr) ? "lackingHere" : undefined;
  if (FULL_STACK.test(report.stderr)) return "smallStack";
  return isCompiled && hasBareLong(code) ? "narrowLong" : undefined;
}
