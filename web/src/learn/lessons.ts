import type { Lesson } from "../engine/types";
import type { Words } from "../words/english";

interface Plan extends Pick<Lesson, "side" | "cases"> {
  /** As in a link. */
  name: string;
  title: keyof Words;
  text: keyof Words;
}

/** The cases are small enough to follow, and chosen so that each mistake shows. */
export const LESSONS: [Plan, ...Plan[]] = [
  {
    name: "knight",
    title: "knightTitle",
    text: "knightText",
    side: 6,
    cases: [
      { piece: "knight", from: [0, 0], to: [4, 2] },
      { piece: "knight", from: [5, 0], to: [1, 4] },
    ],
  },
  {
    name: "knightl",
    title: "knightLTitle",
    text: "knightLText",
    side: 5,
    cases: ["1,2", "1,3", "1,4", "3,3"].map((piece) => ({ piece, from: [0, 0], to: [4, 4] })),
  },
  {
    name: "death-knight",
    title: "deathTitle",
    text: "deathText",
    side: 7,
    cases: [
      { piece: "death-knight", from: [0, 0], to: [5, 2] },
      { piece: "death-knight", from: [1, 0], to: [5, 2] },
    ],
  },
];
