import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassPairing, ClassPupil, ClassView, ClassWall } from "@/api/types";
import { askAsTeacher } from "@/classes/teacher";
import { t } from "@/i18n";
import { levelName, list, ltr, sizeText } from "@/i18n/format";
import { clockText } from "@/online/clockText";
import { Problem } from "@/online/Problem";
import { ClockFields } from "@/setup/ClockFields";
import { SizeField } from "@/setup/OptionFields";
import { setting } from "@/storage/settings";
import { Button, Segmented, Sheet, Switch } from "@/ui";
import { Form, SelectField } from "@/ui/Form";
import { useWork } from "@/ui/useWork";
import { byName } from "./PupilsTab";
import { StartField } from "./StartField";

type Terms = Required<Omit<ClassPairing, "absent" | "fresh">>;

const USUAL: Terms = { by: "strength", size: 8, clock: null, start: { kind: "standard" }, level: 1 };
const WAYS = ["strength", "random", "swiss"] as const;
const LEVELS = [1, 2, 3, 4, 5, 6];
const lastTerms = setting<Partial<Terms> | null>("class-pairing", {});

/** The one button. While games go on, it pairs only those who came late. */
export function Pairing({ view, wall }: { view: ClassView; wall: ClassWall }): JSX.Element | null {
  const terms = { ...USUAL, ...lastTerms.value };
  const [plays, setPlays] = useState<Record<number, boolean>>({});
  const [fresh, setFresh] = useState(false);
  const [isOpen, setOpen] = useState(false);
  const work = useWork(() => setFresh(false));
  const isPlaying = wall.boards.some(({ status }) => status === "playing");
  const seated = isPlaying
    ? wall.boards.flatMap(({ players }) => [players.black.pupil, players.white.pupil])
    : [];
  const free = byName(view.pupils).filter(({ id, is_taken }) => is_taken && !seated.includes(id));
  const isIn = ({ id, is_here }: ClassPupil): boolean => plays[id] ?? is_here;
  const [present, absent] = [free.filter(isIn), free.filter((pupil) => !isIn(pupil))];
  if (isPlaying && present.length === 0) return null;
  const isOdd = present.length % 2 === 1;
  const pair = (): void => {
    const body: ClassPairing = { ...terms, fresh, absent: absent.map(({ id }) => id) };
    work.run(() => askAsTeacher(view.id, "/rounds", { body }));
  };
  const facts = [
    t(`teacher-by.${terms.by}`),
    ltr(sizeText(terms.size)),
    clockText(terms.clock),
    terms.start.kind !== "standard" && t(`teacher-start.${terms.start.kind}`),
  ];
  return (
    <div class="card stack">
      <div class="teacher-heading">
        <Button kind="primary" icon="play" disabled={work.isBusy || present.length === 0} onClick={pair}>
          {t(isPlaying ? "teacher-pair.late" : "teacher-pair")}
        </Button>
        <Button kind="quiet" small icon="settings" onClick={() => setOpen(true)}>
          {facts.filter(Boolean).join(t("board-comma"))}
        </Button>
      </div>
      <p class="small muted">
        {t("teacher-pair.count", { count: present.length })}{" "}
        {isOdd && t("teacher-pair.odd", { name: levelName(terms.level) })}{" "}
        {isOdd && terms.by === "swiss" && !isPlaying && t("teacher-pair.bye")}{" "}
        {absent.length > 0 && t("teacher-pair.absent", { names: list(absent.map(({ name }) => name)) })}
      </p>
      <Problem error={work.error} />
      <Sheet
        open={isOpen}
        title={t("teacher-terms")}
        onClose={() => setOpen(false)}
        footer={
          <Button kind="primary" onClick={() => setOpen(false)}>
            {t("teacher-save")}
          </Button>
        }
      >
        <TermFields terms={terms} />
        <div class="rows">
          {terms.by === "swiss" && wall.by === "swiss" && !isPlaying && (
            <Switch label={t("teacher-fresh")} checked={fresh} onChange={setFresh} />
          )}
        </div>
        {free.length > 0 && <h3 class="control-label">{t("teacher-who-plays")}</h3>}
        <div class="rows">
          {free.map((pupil) => (
            <Switch
              key={pupil.id}
              label={pupil.name}
              checked={isIn(pupil)}
              onChange={(checked) => setPlays({ ...plays, [pupil.id]: checked })}
            />
          ))}
        </div>
      </Sheet>
    </div>
  );
}

function TermFields({ terms }: { terms: Terms }): JSX.Element {
  const set = (change: Partial<Terms>): void => {
    lastTerms.value = { ...terms, ...change };
  };
  const { start } = terms;
  return (
    <>
      <Segmented
        label={t("teacher-by")}
        hideLabel
        value={terms.by}
        options={WAYS.map((value) => ({ value, label: t(`teacher-by.${value}`) }))}
        onChange={(by) => set({ by })}
      />
      <p class="small muted">{t(`teacher-by-about.${terms.by}`)}</p>
      <SizeField
        value={terms.size}
        onChange={(size) => set({ size, start: start.kind === "position" ? USUAL.start : start })}
      />
      <ClockFields clock={terms.clock} onChange={(clock) => set({ clock })} />
      <Form onSubmit={() => {}}>
        <SelectField
          label={t("teacher-computer")}
          value={String(terms.level)}
          options={LEVELS.map((level) => ({ value: String(level), label: levelName(level) }))}
          onChange={(level) => set({ level: Number(level) })}
        />
        <StartField size={terms.size} start={start} onChange={(chosen) => set({ start: chosen })} />
      </Form>
    </>
  );
}
