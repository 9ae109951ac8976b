import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OnlineSetup, Scoring } from "@/api/types";
import { href, navigate, noteScreen } from "@/app/router";
import { t } from "@/i18n";
import { NicknameField } from "@/online/NameField";
import { Problem } from "@/online/Problem";
import { nickname } from "@/online/player";
import { ask } from "@/online/requests";
import { seats } from "@/online/seats";
import { ClockFields } from "@/setup/ClockFields";
import { ColorField, EvenStartSwitch, RulesFields, SizeField } from "@/setup/OptionFields";
import { setting } from "@/storage/settings";
import { Button, Sheet, Switch } from "@/ui";
import { useWork } from "@/ui/useWork";

type Choices = Omit<OnlineSetup, "name"> & { scoring: Scoring };

const DEFAULTS: Choices = {
  size: 8,
  color: "random",
  start: "standard",
  scoring: "discs",
  clock: null,
  listed: false,
};
const usual = setting<Partial<Choices> | null>("online-setup", {});

export function CreateSheet({ close }: { close: () => void }): JSX.Element {
  const [choices, setChoices] = useState<Choices>({ ...DEFAULTS, ...usual.value });
  const work = useWork();
  const set = (change: Partial<Choices>): void => setChoices((old) => ({ ...old, ...change }));
  const create = async (): Promise<void> => {
    const isStillHere = noteScreen();
    usual.value = choices;
    const body: OnlineSetup = { ...choices, name: nickname.value };
    const { id, token } = await ask<{ id: string; token: string }>("api/games", { body });
    await seats.put(id, { token });
    if (isStillHere()) navigate(href("online", id));
  };
  const footer = (
    <div class="stack">
      <Problem error={work.error} />
      <Button kind="primary" icon="link" disabled={work.isBusy} onClick={() => work.run(create)}>
        {t(work.isBusy ? "online-creating" : "online-create")}
      </Button>
    </div>
  );
  return (
    <Sheet title={t("online-new")} onClose={close} footer={footer}>
      <NicknameField />
      <ColorField value={choices.color} onChange={(color) => set({ color })} />
      <ClockFields clock={choices.clock} onChange={(clock) => set({ clock })} />
      <SizeField value={choices.size} onChange={(size) => set({ size })} />
      <RulesFields options={choices} set={set} />
      <div class="rows">
        <EvenStartSwitch checked={choices.dealt} onChange={(dealt) => set({ dealt })} />
        <Switch
          label={t("online-option-listed")}
          text={t("online-option-listed.about")}
          checked={choices.listed}
          onChange={(listed) => set({ listed })}
        />
      </div>
    </Sheet>
  );
}
