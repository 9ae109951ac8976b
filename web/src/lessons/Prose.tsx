import type { JSX } from "preact";
import type { LessonText } from "@/api/types";
import { language } from "@/i18n";
import { sideName } from "@/i18n/format";
import { Ltr } from "@/ui";
import { languageOf, wordsFor } from "./format";
import { Term } from "./Term";

const PIECES = /(\[[^\]]+\]\([a-z-]+\)|\b[a-hA-H][1-8]\b)/;
const LINK = /^\[(.+)\]\((.+)\)$/;

/** A lesson's sentence: `[words](term)` opens the glossary, and `{black}` follows the disc theme. */
export function Prose({ text }: { text: LessonText }): JSX.Element {
  const words = wordsFor(text);
  const named = words.replaceAll("{black}", sideName("black")).replaceAll("{white}", sideName("white"));
  const draw = (piece: string, index: number): JSX.Element | string => {
    if (index % 2 === 0) return piece;
    const [, label, term] = piece.match(LINK) ?? [];
    if (!term) return <Ltr>{piece}</Ltr>;
    return <Term id={term}>{label}</Term>;
  };
  const pieces = named.split(PIECES).map(draw);
  const written = languageOf(words) ?? language.value;
  if (written === language.value) return <>{pieces}</>;
  return (
    <span lang={written} dir={written === "fa" ? "rtl" : "ltr"} style={{ display: "block" }}>
      {pieces}
    </span>
  );
}
