import "./options.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Color, Size } from "@/api/types";
import { Disc } from "@/board/Disc";
import { t } from "@/i18n";
import { sideName, sizeText } from "@/i18n/format";
import type { GameOptions } from "@/session/options";
import { Icon, Segmented, Switch } from "@/ui";

type Side = GameOptions["color"];
type Rules = Pick<GameOptions, "start" | "scoring">;

const SCORINGS = ["discs", "wipeout", "official"] as const;

export function ColorField({
  value,
  onChange,
}: {
  value: Side;
  onChange: (side: Side) => void;
}): JSX.Element {
  return (
    <Segmented<Side>
      label={t("play-option-color")}
      value={value}
      options={[sideOption("black"), sideOption("white"), { value: "random", label: t("play-color-random") }]}
      onChange={onChange}
    />
  );
}

export function SizeField({ value, onChange }: { value: Size; onChange: (size: Size) => void }): JSX.Element {
  return (
    <Segmented
      label={t("play-option-size")}
      hideLabel
      value={value}
      options={([8, 6] as const).map((size) => ({ value: size, label: sizeText(size) }))}
      onChange={onChange}
    />
  );
}

export function EvenStartSwitch(props: {
  checked?: boolean;
  onChange: (checked: boolean) => void;
}): JSX.Element {
  const [label, text] = [t("play-even-start"), t("play-even-start.about")];
  return <Switch label={label} text={text} checked={!!props.checked} onChange={props.onChange} />;
}

export function RulesFields({
  options,
  set,
}: {
  options: Rules;
  set: (change: Partial<Rules>) => void;
}): JSX.Element {
  const [isUnusual] = useState(options.start !== "standard" || options.scoring !== "discs");
  return (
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
  );
}

export function sideOption(color: Color): { value: Color; label: JSX.Element } {
  const label = (
    <>
      <Disc color={color} />
      {sideName(color)}
    </>
  );
  return { value: color, label };
}
