import "./options.css";
import type { JSX } from "preact";
import { t } from "@/i18n";
import { levelName, number } from "@/i18n/format";
import { TOP_LEVEL } from "@/session/options";
import { beatenLevels, suggestLevel } from "@/session/suggestion";
import { games } from "@/storage/games";
import { useStored } from "@/storage/useStored";
import { Icon } from "@/ui";
import { Portrait } from "./Portrait";

const LEVELS = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);

export function LevelPicker({
  level,
  onChange,
}: {
  level: number;
  onChange: (level: number) => void;
}): JSX.Element {
  const { value: all = [] } = useStored(games, () => games.all(), []);
  const [suggestion, beaten] = [suggestLevel(all), beatenLevels(all)];
  return (
    <fieldset class="levels">
      <legend class="visually-hidden">{t("play-option-level")}</legend>
      <p class="levels-name">
        <b>{levelName(level)}</b>
        {suggestion && <span class="chip">{t("play-suggested", { level: suggestion.level })}</span>}
      </p>
      <p class="small muted">{t(`level-${level}.about`)}</p>
      <div class="levels-steps">
        {LEVELS.map((step) => (
          <label key={step} class="segment">
            <input
              type="radio"
              name="level"
              aria-label={t("play-level-named", { level: step, name: levelName(step) })}
              checked={step === level}
              onChange={() => onChange(step)}
            />
            <span>
              <Portrait level={step} />
              {number(step)}
              {beaten.has(step) && (
                <i class="levels-beaten" role="img" aria-label={t("play-beaten")}>
                  <Icon name="check" />
                </i>
              )}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
