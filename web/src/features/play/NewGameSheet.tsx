import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Color } from "@/api/types";
import { Slot } from "@/app/Slot";
import { Disc } from "@/board/Disc";
import { t } from "@/i18n";
import { number, sideName } from "@/i18n/format";
import { Button, Icon, type IconName, Segmented, Sheet } from "@/ui";
import { LevelPicker } from "./LevelPicker";
import { type GameOptions, rememberOptions, usualOptions } from "./options";
import { startGame } from "./session";

export function NewGameSheet({ close }: { close: () => void }): JSX.Element {
  const [options, setOptions] = useState(usualOptions);
  const [lastLevel, setLastLevel] = useState(options.level ?? 1);
  const [isUnusual] = useState(options.start !== "standard" || options.scoring !== "discs");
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
          <LevelPicker level={options.level} onChange={(level) => set({ level })} />
          <Segmented<GameOptions["color"]>
            label={t("play-option-color")}
            value={options.color}
            options={[side("black"), side("white"), { value: "random", label: t("play-color-random") }]}
            onChange={(color) => set({ color })}
          />
        </>
      )}
      <Segmented
        label={t("play-option-size")}
        value={options.size}
        options={([8, 6] as const).map((value) => ({ value, label: `${number(value)}×${number(value)}` }))}
        onChange={(size) => set({ size })}
      />
      <details class="more-options" open={isUnusual}>
        <summary>
          {t("play-more-options")}
          <Icon name="down" />
        </summary>
        <Segmented
          label={t("play-option-start")}
          value={options.start}
          options={(["standard", "mirrored"] as const).map((value) => ({
            value,
            label: t(`play-start-${value}`),
          }))}
          onChange={(start) => set({ start })}
        />
        <p class="small muted">{t(`play-start-${options.start}.about`)}</p>
        <Segmented
          label={t("play-option-scoring")}
          value={options.scoring}
          options={SCORINGS.map((value) => ({ value, label: t(`play-scoring-${value}`) }))}
          onChange={(scoring) => set({ scoring })}
        />
        <p class="small muted">{t(`play-scoring-${options.scoring}.about`)}</p>
      </details>
      <div class="rows">
        <Slot name="new-game" props={{ options, close }} />
      </div>
    </Sheet>
  );
}

const SCORINGS = ["discs", "wipeout", "official"] as const;

function withIcon(icon: IconName, text: string): JSX.Element {
  return (
    <>
      <Icon name={icon} />
      {text}
    </>
  );
}

function side(color: Color): { value: Color; label: JSX.Element } {
  const label = (
    <>
      <Disc color={color} />
      {sideName(color)}
    </>
  );
  return { value: color, label };
}
