import type { JSX } from "preact";
import type { OnlineTimeControl } from "@/api/types";
import { t } from "@/i18n";
import { number } from "@/i18n/format";
import { Segmented } from "@/ui";

const MINUTES = [0, 1, 3, 5, 10, 20, 30];
const INCREMENTS = [0, 2, 3, 5, 10, 30];

interface Props {
  clock: OnlineTimeControl | null;
  onChange: (clock: OnlineTimeControl | null) => void;
}

export function ClockFields({ clock, onChange }: Props): JSX.Element {
  return (
    <>
      <Segmented
        label={t("play-option-minutes")}
        value={(clock?.seconds ?? 0) / 60}
        options={MINUTES.map((value) => ({ value, label: value ? number(value) : t("play-unlimited") }))}
        onChange={(minutes) =>
          onChange(minutes ? { seconds: minutes * 60, increment: clock?.increment ?? 0 } : null)
        }
      />
      {clock && (
        <Segmented
          label={t("play-option-increment")}
          value={clock.increment}
          options={INCREMENTS.map((value) => ({ value, label: number(value) }))}
          onChange={(increment) => onChange({ ...clock, increment })}
        />
      )}
    </>
  );
}
