import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Slot } from "@/app/Slot";
import { t } from "@/i18n";
import { startGame } from "@/session";
import { type GameOptions, rememberOptions, usualOptions } from "@/session/options";
import { ClockFields } from "@/setup/ClockFields";
import { LevelPicker } from "@/setup/LevelPicker";
import { ColorField, RulesFields } from "@/setup/OptionFields";
import { Button, Icon, type IconName, Segmented, Sheet } from "@/ui";

export function NewGameSheet({ close }: { close: () => void }): JSX.Element {
  const [options, setOptions] = useState(usualOptions);
  const [lastLevel, setLastLevel] = useState(options.level ?? 1);
  const [hadClock] = useState(!!options.clock);
  const set = (change: Partial<GameOptions>): void => {
    setOptions((old) => ({ ...old, ...change }));
    if (change.level) setLastLevel(change.level);
  };
  const begin = (): void => {
    rememberOptions(options);
    startGame(options);
    close();
  };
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
      {options.level !== null && (
        <>
          <LevelPicker size={options.size} level={options.level} onChange={(level) => set({ level })} />
          <ColorField value={options.color} onChange={(color) => set({ color })} />
        </>
      )}
      <RulesFields options={options} set={set} />
      <details class="more-options" open={hadClock}>
        <summary>
          {t("play-option-clock")}
          <Icon name="down" />
        </summary>
        <ClockFields clock={options.clock ?? null} onChange={(clock) => set({ clock })} />
      </details>
      <div class="rows">
        <Slot name="new-game" props={{ options, close }} />
      </div>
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
