import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useId, useMemo } from "preact/hooks";
import type { LessonText } from "@/api/types";
import { type Language, language, t } from "@/i18n";
import { isBlank, languageOf, NO_WORDS, wordsFor } from "@/lessons/format";
import type { MadeLesson } from "@/lessons/made";
import { Segmented } from "@/ui";

const LANGUAGES: Language[] = ["fa", "en"];
const MOST_LETTERS = 1000;

/** The language of the words that the fields show. */
const writing = signal<Language>("fa");

/** A lesson opens in the page's language, unless all its words are in the other. */
export function useWritingLanguage({ title, steps }: MadeLesson): void {
  useMemo(() => {
    const texts = [title, ...steps.flatMap(({ step }) => [step.say, step.done ?? NO_WORDS])];
    const used = LANGUAGES.filter((one) => texts.some((text) => text[one].trim()));
    writing.value = (used.length === 1 && used[0]) || language.peek();
  }, []);
}

export function LanguageChoice(): JSX.Element {
  return (
    <div class="maker-language">
      <span class="control-label" aria-hidden="true">
        {t("maker-language")}
      </span>
      <Segmented
        label={t("maker-language")}
        hideLabel
        value={writing.value}
        options={LANGUAGES.map((value) => ({ value, label: t(`maker-language.${value}`) }))}
        onChange={(value) => {
          writing.value = value;
        }}
      />
    </div>
  );
}

interface FieldProps {
  label: string;
  text?: LessonText;
  /** What pupils get if nothing is written. */
  otherwise?: LessonText;
  isLine?: boolean;
  takesFocus?: boolean;
  /** Gets the words of one language, so that another tab's words in the other stay. */
  onWords: (words: Partial<LessonText>) => void;
}

/** While it is empty, it shows faintly what a reader of its language would get. */
export function WordsField(props: FieldProps): JSX.Element {
  const { label, text = NO_WORDS, otherwise = NO_WORDS, isLine, takesFocus, onWords } = props;
  const [key, Field] = [writing.value, isLine ? "input" : "textarea"] as const;
  const id = useId();
  useEffect(() => {
    if (takesFocus) document.getElementById(id)?.focus();
  }, []);
  const placeholder = wordsFor(isBlank(text) ? otherwise : text, key);
  const written = languageOf(text[key] || placeholder) ?? key;
  return (
    <label for={id} class="maker-words">
      <span class="control-label">{label}</span>
      <Field
        key={key}
        id={id}
        class="field"
        lang={written}
        dir={written === "fa" ? "rtl" : "ltr"}
        autocomplete="off"
        maxLength={isLine ? MOST_LETTERS / 10 : MOST_LETTERS}
        placeholder={placeholder}
        value={text[key]}
        onInput={(event: Event) => onWords({ [key]: (event.currentTarget as HTMLInputElement).value })}
      />
    </label>
  );
}
