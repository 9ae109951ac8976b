import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Slot } from "@/app/Slot";
import { t } from "@/i18n";
import { number } from "@/i18n/format";
import { startGame } from "@/session";
import { type GameOptions, rememberOptions, usualOptions } from "@/session/options";
import { ClockFields } from "@/setup/ClockFields";
import { LevelPicker } from "@/setup/LevelPicker";
import { ColorField, EvenStartSwitch, RulesFields, SizeField } from "@/setup/OptionFields";
import { Button, Icon, type IconName, Ltr, Segmented, Sheet } from "@/ui";

export default function NewGameSheet({ close }: { close: () => void }): JSX.Element {
  const [options, setOptions] = useState(usualOptions);
  const [lastLevel, setLastLevel] = useState(options.level ?? 1);
  const [showsClock, setShowsClock] = useState(false);
  const set = (change: Partial<GameOptions>): void => {
    setOptions((old) => ({ ...old, ...change }));
    if (change.level) setLastLevel(change.level);
  };
  const begin = (): void => {
    rememberOptions(options);
    startGame(options);
    close();
  };
  const { clock = null } = options;
  const footer = (
    <Button kind="primary" onClick={begin}>
      {t("play-start")}
    </Button>
  );
  return (
    <Sheet title={t("play-new")} onClose={close} footer={footer}>
      <Segmented
        label={t("play-option-opponent")}
        hideLabel
        value={options.level !== null}
        options={[
          { value: true, label: withIcon("computer", t("play-opponent-computer")) },
          { value: false, label: withIcon("online", t("play-opponent-friend")) },
        ]}
        onChange={(isComputer) => set({ level: isComputer ? lastLevel : null })}
      />
      <div class="size-and-clock">
        <SizeField value={options.size} onChange={(size) => set({ size })} />
        <Button icon="clock" small pressed={showsClock} onClick={() => setShowsClock(!showsClock)}>
          <span>{t("play-option-clock")}</span>
          {clock && <Ltr>{`${number(clock.seconds / 60)}+${number(clock.increment)}`}</Ltr>}
        </Button>
      </div>
      {showsClock && <ClockFields clock={clock} onChange={(clock) => set({ clock })} />}
      {options.level !== null && (
        <>
          <LevelPicker size={options.size} level={options.level} onChange={(level) => set({ level })} />
          <ColorField value={options.color} onChange={(color) => set({ color })} />
        </>
      )}
      <div class="rows">
        <EvenStartSwitch checked={options.evenStart} onChange={(evenStart) => set({ evenStart })} />
        <Slot name="new-game" props={{ options, close }} />
      </div>
      <RulesFields options={options} set={set} />
    </Sheet>
  );
}

function withIcon(icon: IconName, text: string): JSX.Element {
  return (
    <>
      <Icon name={icon} />
      {text}
    </>
  );
}
