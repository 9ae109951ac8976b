import "./score-fields.css";
import type { JSX } from "preact";
import type { Color, Size } from "@/api/types";
import { Disc } from "@/board/Disc";
import { number, sideName } from "@/i18n/format";
import { typedScore } from "./draft";

interface Props {
  label: string;
  size: Size;
  value: Record<Color, string>;
  onChange: (value: Record<Color, string>) => void;
}

/** Each side's discs, as typed. */
export function ScoreFields({ label, size, value, onChange }: Props): JSX.Element {
  const score = typedScore(value, size);
  const field = (color: Color): JSX.Element => (
    <label>
      <Disc color={color} />
      {sideName(color)}
      <input
        class="field"
        inputMode="numeric"
        autocomplete="off"
        maxLength={2}
        placeholder={score ? number(score[color]) : ""}
        value={value[color]}
        onInput={(event) => onChange({ ...value, [color]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <fieldset class="score-fields">
      <legend class="control-label">{label}</legend>
      {field("black")}
      {field("white")}
    </fieldset>
  );
}
