import { isSquare } from "@/board/geometry";
import { language, t } from "@/i18n";
import { list, ltr, type SideNames } from "@/i18n/format";
import { optionText } from "@/lessons/Options";
import type { Slide } from "./slide";

/** A square, or one of a question's options. */
export function choiceText(choice: string, name: SideNames): string {
  const [, black, white] = choice.match(/^(\d+)-(\d+)$/) ?? [];
  if (black) {
    return t("slides-score", {
      first: name("black"),
      black: Number(black),
      second: name("white"),
      white: Number(white),
    });
  }
  return isSquare(choice) ? ltr(choice) : optionText(choice, name);
}

/** All the squares to find, or the moves of which any one will do. */
export function answerText({ asks, answers }: Pick<Slide, "asks" | "answers">, name: SideNames): string {
  if (answers.length === 0) return t("slides-answer.none");
  const texts = answers.map((answer) => choiceText(answer, name));
  return asks === "squares"
    ? list(texts)
    : new Intl.ListFormat(language.value, { type: "disjunction" }).format(texts);
}
