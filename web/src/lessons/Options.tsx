import "./options.css";
import type { JSX } from "preact";
import { Disc } from "@/board/Disc";
import { Tally } from "@/board/Tally";
import { t } from "@/i18n";
import { number, type SideNames, sideName } from "@/i18n/format";
import { Button } from "@/ui";

interface OptionsProps {
  options: string[];
  /** Those that have been tried. */
  wrong: string[];
  onChoose: (option: string) => void;
}

export function Options({ options, wrong, onChoose }: OptionsProps): JSX.Element {
  return (
    <div class="lesson-options">
      {options.map((option) => (
        <Button key={option} disabled={wrong.includes(option)} onClick={() => onChoose(option)}>
          <OptionLabel option={option} />
        </Button>
      ))}
    </div>
  );
}

export function OptionLabel({ option }: { option: string }): JSX.Element {
  const [, black, white] = option.match(/^(\d+)-(\d+)$/) ?? [];
  if (black) return <Tally discs={{ black: Number(black), white: Number(white) }} />;
  return (
    <>
      {(option === "black" || option === "white") && <Disc color={option} />}
      {optionText(option, sideName)}
    </>
  );
}

/** An option that is no score, in words. */
export function optionText(option: string, name: SideNames): string {
  if (option === "black" || option === "white") return name(option);
  if (option === "draw" || option === "nobody") return t(`learn-option-${option}`);
  return /^\d+$/.test(option) ? number(Number(option)) : option;
}
