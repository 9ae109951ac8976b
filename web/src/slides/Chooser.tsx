import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { PuzzleTier, ReasonTheme, Size } from "@/api/types";
import { useCall } from "@/api/useCall";
import { href, navigate } from "@/app/router";
import { themeName } from "@/coaching/wording";
import { t } from "@/i18n";
import { number } from "@/i18n/format";
import { LESSONS } from "@/lessons/catalog";
import { worded } from "@/lessons/format";
import { useOwnLessons } from "@/lessons/own";
import { Button, type IconName, Page } from "@/ui";
import { Form, SelectField } from "@/ui/Form";
import { MOST_PUZZLES, STRENGTHS, type Wish, wishOf, wishQuery } from "./puzzleSet";

/** The choices last for this visit, since one sheet is seldom the only one. */
const chosenLesson = signal("");
const chosenPuzzles = signal<Wish>(wishOf(new URLSearchParams()));

interface Target {
  /** The page that gets the choice. Its name also begins the ids of its messages. */
  page: "worksheet" | "present";
  icon: IconName;
  /** More of the query, beginning with `&`. */
  extra?: string;
}

/** Chooses a lesson or some puzzles, to print or to present. */
export function Chooser({ children, ...target }: Target & { children?: ComponentChildren }): JSX.Element {
  return (
    <Page title={t(`${target.page}-title`)}>
      <p class="muted">{t(`${target.page}-title.about`)}</p>
      <section class="card stack">
        <h2>{t("slides-lesson")}</h2>
        <LessonChoice {...target} />
      </section>
      <section class="card stack">
        <h2>{t("slides-puzzles")}</h2>
        <PuzzleChoice {...target} />
      </section>
      {children}
    </Page>
  );
}

function LessonChoice({ page, icon, extra = "" }: Target): JSX.Element {
  const entries = [...(useOwnLessons() ?? []), ...LESSONS];
  const id = (entries.find((entry) => entry.id === chosenLesson.value) ?? entries[0])?.id ?? "";
  const link = `${href(page)}?${new URLSearchParams({ lesson: id })}${extra}`;
  return (
    <Form onSubmit={() => navigate(link)}>
      <SelectField
        wide
        label={t("slides-lesson.which")}
        value={id}
        options={entries.map((entry) => ({ value: entry.id, label: worded(entry.lesson.title) }))}
        onChange={(value) => {
          chosenLesson.value = value;
        }}
      />
      <Button kind="primary" icon={icon} href={link}>
        {t(`${page}-title.lesson`)}
      </Button>
    </Form>
  );
}

function PuzzleChoice({ page, icon, extra = "" }: Target): JSX.Element {
  const { reply } = useCall("learn", { kind: "themes" });
  const { size, strength, count } = chosenPuzzles.value;
  const themes = (reply?.themes ?? [])
    .filter(({ six, eight }) => (size === 6 ? six : size === 8 ? eight : six + eight) > 0)
    .map(({ theme }) => theme);
  const theme = themes.find((one) => one === chosenPuzzles.value.theme) ?? null;
  const change = (changes: Partial<Wish>): void => {
    chosenPuzzles.value = { ...chosenPuzzles.value, ...changes };
  };
  const link = href(page) + wishQuery({ theme, strength, size, count }) + extra;
  return (
    <Form onSubmit={() => navigate(link)}>
      <SelectField
        label={t("slides-theme")}
        value={theme ?? ""}
        options={[
          { value: "", label: t("slides-theme.any") },
          ...themes.map((value) => ({ value, label: themeName(value) })),
        ]}
        onChange={(value) => change({ theme: (value || null) as ReasonTheme | null })}
      />
      <SelectField
        label={t("slides-strength")}
        value={strength}
        options={Object.keys(STRENGTHS).map((value) => ({ value, label: t(`puzzles-tier-${value}`) }))}
        onChange={(value) => change({ strength: value as PuzzleTier })}
      />
      <SelectField
        label={t("puzzles-size")}
        value={String(size ?? 0)}
        options={[0, 6, 8].map((one) => ({
          value: String(one),
          label: t("puzzles-size.option", { size: one }),
        }))}
        onChange={(value) => change({ size: (Number(value) || null) as Size | null })}
      />
      <SelectField
        label={t("slides-count")}
        value={String(count)}
        options={Array.from({ length: MOST_PUZZLES }, (_, at) => ({
          value: String(at + 1),
          label: number(at + 1),
        }))}
        onChange={(value) => change({ count: Number(value) })}
      />
      <Button kind="primary" icon={icon} href={link}>
        {t(`${page}-title.puzzles`)}
      </Button>
    </Form>
  );
}
