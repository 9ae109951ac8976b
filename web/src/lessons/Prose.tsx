import type { JSX } from "preact";
import type { LessonText } from "@/api/types";
import { language } from "@/i18n";
import { type SideNames, sideName } from "@/i18n/format";
import { Ltr } from "@/ui";
import { languageOf, wordsFor } from "./format";
import { Term } from "./Term";

const PIECES = /(\[[^\]]+\]\([a-z-]+\)|\b[a-hA-H][1-8]\b)/;
const LINK = /^\[(.+)\]\((.+)\)$/;

/** A lesson's sentence: `[words](term)` opens the glossary, and `{black}` follows the disc theme. */
export function Prose({ text }: { text: LessonText }): JSX.Element {
  const words = wordsFor(text);
  const draw = (piece: string, index: number): JSX.Element | string => {
    if (index % 2 === 0) return piece;
    const [, label, term] = piece.match(LINK) ?? [];
    if (!term) return <Ltr>{piece}</Ltr>;
    return <Term id={term}>{label}</Term>;
  };
  const pieces = piecesOf(words, sideName).map(draw);
  const written = languageOf(words) ?? language.value;
  if (written === language.value) return <>{pieces}</>;
  return (
    <span lang={written} dir={written === "fa" ? "rtl" : "ltr"} style={{ display: "block" }}>
      {pieces}
    </span>
  );
}

/** The same sentence with no links, for paper or a projector. */
export function plainProse(text: LessonText, name: SideNames): string {
  const plain = (piece: string, index: number): string =>
    index % 2 === 0 ? piece : (piece.match(LINK)?.[1] ?? `\u2066${piece}\u2069`);
  return piecesOf(wordsFor(text), name).map(plain).join("");
}

/** Words, and at the odd places the links and squares between them. */
function piecesOf(words: string, name: SideNames): string[] {
  return words.replaceAll("{black}", name("black")).replaceAll("{white}", name("white")).split(PIECES);
}
