import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { ClassWork, NewWork, PuzzleTier, ReasonTheme, Size } from "@/api/types";
import { useCall } from "@/api/useCall";
import { href } from "@/app/router";
import { WorkPicture } from "@/classes/pictures";
import { themeName } from "@/coaching/wording";
import { t } from "@/i18n";
import { levelName, number } from "@/i18n/format";
import { type Entry, LESSONS } from "@/lessons/catalog";
import { worded } from "@/lessons/format";
import { useOwnLessons } from "@/lessons/own";
import { ladder, opponentOn } from "@/session/opponents";
import { SizeField } from "@/setup/OptionFields";
import { STRENGTHS } from "@/slides/puzzleSet";
import { newId, type Opponent } from "@/storage/games";
import { Button, Segmented, toast } from "@/ui";
import { ActionSheet } from "@/ui/ActionSheet";
import { useWork } from "@/ui/useWork";
import { assign, lessonWork } from "./assigning";

const KINDS = ["lesson", "puzzles", "own", "opponent"] as const;
const COUNTS = [3, 5, 10, 15];

export function AssignSheet(props: { id: string; theme?: ReasonTheme; close: () => void }): JSX.Element {
  const { id, close } = props;
  const [kind, setKind] = useState<ClassWork["kind"]>(props.theme ? "puzzles" : "lesson");
  const [lesson, setLesson] = useState<string>();
  const [wantedTheme, setTheme] = useState(props.theme ?? null);
  const [tier, setTier] = useState<PuzzleTier>("easy");
  const [count, setCount] = useState(5);
  const [size, setSize] = useState<Size>(6);
  const [wantedLevel, setLevel] = useState<Opponent>(1);
  const work = useWork(close);
  const own = useOwnLessons() ?? [];
  const themes = useCall("learn", { kind: "themes" }).reply?.themes.filter(
    ({ six, eight }) => six + eight > 0,
  );
  const theme = themes?.some((one) => one.theme === wantedTheme) ? wantedTheme : null;
  const level = opponentOn(size, wantedLevel);
  const lessons = kind === "own" ? own : kind === "lesson" ? LESSONS : [];
  const entry = lessons.find((one) => one.id === lesson);
  const [least, most] = STRENGTHS[tier];
  const others: Partial<Record<ClassWork["kind"], NewWork>> = {
    puzzles: { kind: "puzzles", theme, size: null, rating: Math.round((least + most) / 2), count },
    opponent: { kind: "opponent", level: String(level), size },
  };
  const chosen = entry ?? others[kind];
  const key = useMemo(newId, [entry?.id ?? JSON.stringify(chosen)]);
  const run = (): void =>
    work.run(async () => {
      if (chosen) await assign(id, "course" in chosen ? await lessonWork(chosen) : chosen, key);
      toast(t("teacher-assign.done"));
    });
  return (
    <ActionSheet
      title={t("teacher-assign")}
      work={work}
      action={{ label: t("teacher-assign.do"), run, disabled: !chosen }}
      close={close}
    >
      <Segmented
        label={t("teacher-kind")}
        hideLabel
        value={kind}
        options={KINDS.map((value) => ({ value, label: t(`teacher-kind.${value}`) }))}
        onChange={setKind}
      />
      {kind === "puzzles" && (
        <div class="teacher-pair">
          <Segmented
            label={t("teacher-strength")}
            value={tier}
            options={(Object.keys(STRENGTHS) as PuzzleTier[]).map((value) => ({
              value,
              label: t(`puzzles-tier-${value}`),
            }))}
            onChange={setTier}
          />
          <Segmented
            label={t("teacher-count")}
            value={count}
            options={COUNTS.map((value) => ({ value, label: number(value) }))}
            onChange={setCount}
          />
        </div>
      )}
      {kind === "opponent" && <SizeField value={size} onChange={setSize} />}
      {kind === "own" && (
        <>
          <p class="small muted">{t("teacher-own")}</p>
          <Button icon="edit" href={href("lessons")}>
            {t("teacher-lessons")}
          </Button>
        </>
      )}
      <fieldset class="teacher-choices" aria-label={t(`teacher-kind.${kind}`)}>
        {lessons.map((one) => (
          <Choice key={one.id} work={pictured(one)} checked={one === entry} onPick={() => setLesson(one.id)}>
            {worded(one.lesson.title)}
          </Choice>
        ))}
        {kind === "puzzles" &&
          [null, ...(themes ?? []).map((one) => one.theme)].map((one) => (
            <Choice
              key={one}
              work={{ kind, theme: one, rating: 0 }}
              checked={one === theme}
              onPick={() => setTheme(one)}
            >
              {one ? themeName(one) : t("teacher-any-theme")}
            </Choice>
          ))}
        {kind === "opponent" &&
          ladder(size).map((one) => (
            <Choice
              key={one}
              work={{ kind, level: String(one), size }}
              checked={one === level}
              onPick={() => setLevel(one)}
            >
              {levelName(one)}
            </Choice>
          ))}
      </fieldset>
    </ActionSheet>
  );
}

function pictured({ id, course }: Entry): ClassWork {
  return course === "own" ? { kind: "own", title: "" } : { kind: "lesson", lesson: id, title: "" };
}

function Choice(props: {
  work: ClassWork;
  checked: boolean;
  onPick: () => void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <label class="segment">
      <input type="radio" name="work" checked={props.checked} onChange={props.onPick} />
      <span>
        <WorkPicture work={props.work} />
        <bdi>{props.children}</bdi>
      </span>
    </label>
  );
}
