import { Background } from "./background";
import type { Core } from "./core.worker";
import coreAddress from "./core.worker?worker&url";
import type { Extras } from "./extras.worker";
import extrasAddress from "./extras.worker?worker&url";

/** The library. */
export const newCore = (): Background<Core> => new Background(coreAddress);

/** The judge, puzzles, formulas, and files in and out, which are a larger download. */
export const newExtras = (): Background<Extras> => new Background(extrasAddress);
