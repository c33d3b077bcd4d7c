import { byId, make, svgImage } from "../dom";
import type { Exercise } from "../engine/types";
import { locale, t } from "../looks";

export const taskOf = ({ task }: Exercise): string => task[locale() === "ko" ? 1 : 0];

/** Has the browser print these puzzles, and then their answers. The style sheet hides all else on paper. */
export async function printSheet(exercises: Exercise[]): Promise<void> {
  const figures = (picture: 0 | 1, words: (exercise: Exercise) => string): HTMLElement[] =>
    exercises.map((exercise, index) =>
      make(
        "figure",
        {},
        make("figcaption", {}, `${index + 1}. ${words(exercise)}`),
        svgImage(exercise.pictures[picture]),
      ),
    );
  const sheet = byId("sheet");
  sheet.replaceChildren(
    make("section", {}, ...figures(0, taskOf)),
    make(
      "section",
      { className: "answers" },
      make("h2", {}, t("answers")),
      ...figures(1, ({ answer }) => answer),
    ),
  );
  await Promise.all([...sheet.querySelectorAll("img")].map((image) => image.decode()));
  print();
}
