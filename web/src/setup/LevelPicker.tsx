import "./options.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Size } from "@/api/types";
import { useAsync } from "@/api/useCall";
import { t } from "@/i18n";
import { levelName, number } from "@/i18n/format";
import { CHARACTERS, isCharacter, ladder, MY_MATCH, opponentOn } from "@/session/opponents";
import { beatenOpponents, ratingsOn, suggestOpponent } from "@/session/results";
import { games, type Opponent } from "@/storage/games";
import { showNumbers } from "@/storage/preferences";
import { useStored } from "@/storage/useStored";
import { Icon } from "@/ui";
import { Portrait } from "./Portrait";

interface Props {
  size: Size;
  level: Opponent;
  onChange: (level: Opponent) => void;
}

/** The ten levels and "my match". The characters above level 9 stay folded away until they are wanted. */
export function LevelPicker({ size, level: wanted, onChange }: Props): JSX.Element {
  const level = opponentOn(size, wanted);
  const { value: all = [] } = useStored(games, () => games.all(), []);
  const [suggestion, beaten] = [suggestOpponent(all), beatenOpponents(all)];
  const [wasUnfolded, setUnfolded] = useState(isCharacter(wanted));
  const isUnfolded = wasUnfolded || [9, ...CHARACTERS].some((step) => beaten.has(step));
  const steps = ladder(size).filter((step) => isUnfolded || !isCharacter(step));
  const rating = useRating(size, level);
  const suggested = suggestion && opponentOn(size, suggestion.level);

  const grid = useRef<HTMLDivElement>(null);
  const wasAsked = useRef(false);
  // The button that unfolds them goes, and the focus must not go with it.
  useLayoutEffect(() => {
    if (wasAsked.current) grid.current?.querySelector<HTMLElement>(":checked")?.focus();
  }, [wasUnfolded]);
  const unfold = (): void => {
    wasAsked.current = true;
    setUnfolded(true);
    onChange(CHARACTERS[0]);
  };

  return (
    <fieldset class="levels">
      <legend class="visually-hidden">{t("play-option-level")}</legend>
      <p class="levels-name">
        <b>
          {levelName(level)} {rating && <small class="muted">{t("play-rating", { rating })}</small>}
        </b>
        {suggested && <span class="chip">{t("play-suggested", { name: levelName(suggested) })}</span>}
      </p>
      <p class="small muted">{t(`level-${level}.about`)}</p>
      <div class="levels-steps" ref={grid}>
        {[...steps, MY_MATCH as Opponent].map((step) => (
          <label key={step} class="segment" data-wide={step === MY_MATCH && steps.length % 5 === 0}>
            <input
              type="radio"
              name="level"
              aria-label={
                typeof step === "number"
                  ? t("play-level-named", { level: step, name: levelName(step) })
                  : levelName(step)
              }
              checked={step === level}
              onChange={() => onChange(step)}
            />
            <span>
              <Portrait level={step} />
              {typeof step === "number" ? number(step) : levelName(step)}
              {step !== MY_MATCH && beaten.has(step) && (
                <i class="levels-beaten" role="img" aria-label={t("play-beaten")}>
                  <Icon name="check" />
                </i>
              )}
            </span>
          </label>
        ))}
        {size === 8 && !isUnfolded && (
          <button type="button" class="levels-more" onClick={unfold}>
            {t("play-more-opponents")}
            <Icon name="down" />
          </button>
        )}
      </div>
    </fieldset>
  );
}

/** A newcomer sees no ratings: they are for experts, and for those who have come past level 9. */
function useRating(size: Size, level: Opponent): string | undefined {
  const isWanted = showNumbers.value || isCharacter(level);
  const { latest } = useAsync(
    async (signal) => (isWanted ? ratingsOn(size, signal) : null),
    [size, isWanted],
  );
  const rating = level === MY_MATCH ? latest?.match : latest?.named[level];
  return isWanted && rating ? number(rating, { useGrouping: false }) : undefined;
}
