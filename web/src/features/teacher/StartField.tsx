import type { JSX } from "preact";
import { call } from "@/api/call";
import type { ClassPairing, Size } from "@/api/types";
import { useAsync, useCall } from "@/api/useCall";
import { Board } from "@/board/Board";
import { widthOf } from "@/board/geometry";
import { language, t } from "@/i18n";
import type { Entry } from "@/lessons/catalog";
import { worded } from "@/lessons/format";
import { useOwnLessons } from "@/lessons/own";
import { SelectField } from "@/ui/Form";

type Start = ClassPairing["start"];
type Option = { value: string; label: string };

/** The usual start, an even one, a position of the teacher's own lessons, or a named opening. */
export function StartField(props: {
  size: Size;
  start: Start;
  onChange: (start: Start) => void;
}): JSX.Element {
  const { size, start, onChange } = props;
  const own = useOwnLessons();
  const { latest: steps = [] } = useAsync(
    async (signal) => (await Promise.all((own ?? []).map((entry) => positionsOf(entry, signal)))).flat(),
    [own?.length, language.value],
  );
  const openings = useCall("openings", { kind: "list" }).reply?.openings ?? [];
  const named = [
    ...steps,
    ...openings.map(({ name, position }) => ({ value: position, label: name[language.value] })),
  ];
  const kept =
    start.kind === "position" ? [{ value: start.position, label: t("teacher-start.position") }] : [];
  const positions = [...named, ...kept].filter(
    ({ value }, index, all) =>
      widthOf(value) === size && all.findIndex((one) => one.value === value) === index,
  );
  return (
    <>
      <SelectField
        label={t("teacher-start")}
        value={start.kind === "position" ? start.position : start.kind}
        options={[
          ...["standard", "even"].map((value) => ({ value, label: t(`teacher-start.${value}`) })),
          ...positions,
        ]}
        onChange={(kind) =>
          onChange(kind === "standard" || kind === "even" ? { kind } : { kind: "position", position: kind })
        }
      />
      {start.kind === "position" && (
        <div class="teacher-start">
          <Board position={start.position} diagram />
        </div>
      )}
    </>
  );
}

/** A lesson that is still a faulty draft offers none. */
async function positionsOf({ lesson }: Entry, signal: AbortSignal): Promise<Option[]> {
  const reply = await call("learn", { kind: "steps", steps: lesson.step }, signal).catch(() => undefined);
  const title = worded(lesson.title);
  return (reply?.steps ?? []).flatMap(({ view }, index) =>
    view.turn ? { value: view.position, label: t("teacher-task", { title, number: index + 1 }) } : [],
  );
}
