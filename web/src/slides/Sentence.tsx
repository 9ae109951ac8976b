import type { JSX } from "preact";
import { language } from "@/i18n";
import { languageOf } from "@/lessons/format";

/** A teacher's words may be in the other language, and may begin with a square, which would mislead `dir="auto"`. */
export function Sentence({ text, class: name }: { text: string; class?: string }): JSX.Element {
  const written = languageOf(text) ?? language.value;
  return (
    <p class={name} lang={written} dir={written === "fa" ? "rtl" : "ltr"}>
      {text}
    </p>
  );
}
