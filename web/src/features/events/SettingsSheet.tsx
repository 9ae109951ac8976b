import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call } from "@/api/call";
import type { EventSettings, EventView } from "@/api/types";
import { href, navigate, noteScreen } from "@/app/router";
import { t } from "@/i18n";
import { ltr, number, sizeText } from "@/i18n/format";
import { events } from "@/storage/events";
import { newId } from "@/storage/games";
import { ActionSheet } from "@/ui/ActionSheet";
import { Form, SelectField, TextField } from "@/ui/Form";
import { useWork } from "@/ui/useWork";
import { changeEvent, keptAs } from "./changing";
import { asTyped, fromTyped, type TypedSettings, usualSettings } from "./settings";

const SYSTEMS = ["swiss", "round-robin", "double-round-robin"];

export function NewEventSheet({ close }: { close: () => void }): JSX.Element {
  const create = async (settings: EventSettings): Promise<void> => {
    const isStillHere = noteScreen();
    const { event } = await call("events", { kind: "new", settings, results: null });
    const id = newId();
    await events.put(id, keptAs(event));
    if (isStillHere()) navigate(href("events", id, "players"), { replace: true });
  };
  return <SettingsForm first={usualSettings()} save={create} close={close} />;
}

export function SettingsSheet({
  id,
  view,
  close,
}: {
  id: string;
  view: EventView;
  close: () => void;
}): JSX.Element {
  const save = (settings: EventSettings): Promise<void> => changeEvent(id, { kind: "settings", settings });
  return <SettingsForm first={view.settings} view={view} save={save} close={close} />;
}

interface Props {
  first: EventSettings;
  /** Undefined for a new event, which asks only what it must. */
  view?: EventView;
  save: (settings: EventSettings) => Promise<void>;
  close: () => void;
}

function SettingsForm({ first, view, save, close }: Props): JSX.Element {
  const [typed, setTyped] = useState(() => asTyped(first));
  const work = useWork(close);
  const submit = (): void => work.run(async () => save(await fromTyped(typed)));
  const field = (
    name: keyof TypedSettings,
  ): { label: string; value: string; onChange: (value: string) => void } => ({
    label: t(`events-setting.${name}`),
    value: typed[name],
    onChange: (value) => setTyped((old) => ({ ...old, [name]: value })),
  });
  const isFixed = Boolean(view?.rounds.length);
  return (
    <ActionSheet
      title={t(view ? "events-settings" : "events-new")}
      work={work}
      action={{ label: t(view ? "events-save" : "events-create"), run: submit }}
      close={close}
    >
      <Form onSubmit={submit}>
        <TextField {...field("name")} wide />
        {!isFixed && (
          <SelectField
            {...field("system")}
            options={SYSTEMS.map((value) => ({ value, label: t(`events-system.${value}`) }))}
          />
        )}
        {!isFixed && (
          <SelectField
            {...field("size")}
            options={[8, 6].map((size) => ({
              value: String(size),
              label: ltr(sizeText(size)),
            }))}
          />
        )}
        <TextField {...field("date")} />
        {typed.system === "swiss" && (
          <TextField {...field("rounds")} keys="numeric" hint={t("events-setting.open-ended")} />
        )}
        {view && (
          <>
            <h3>{t("events-scoring")}</h3>
            <TextField {...field("brightwell")} keys="decimal" />
            <TextField {...field("bye_discs")} keys="numeric" hint={number(view.discs.bye)} />
            <TextField {...field("time_discs")} keys="numeric" hint={number(view.discs.time)} />
            <TextField {...field("forfeit_discs")} keys="numeric" hint={number(view.discs.forfeit)} />
            {!isFixed && <TextField {...field("seed")} keys="numeric" />}
            <h3>{t("events-for-rating")}</h3>
            <TextField {...field("latin")} wide />
            <TextField {...field("sender")} />
            <TextField {...field("country")} hint="IRN" />
          </>
        )}
      </Form>
    </ActionSheet>
  );
}
