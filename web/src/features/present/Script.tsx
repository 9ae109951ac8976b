import type { ComponentChildren, JSX } from "preact";
import { Tally } from "@/board/Tally";
import { t } from "@/i18n";
import { ltr, sideName } from "@/i18n/format";
import { Sentence } from "@/slides/Sentence";
import type { Slide } from "@/slides/slide";
import { choiceText } from "@/slides/wording";
import { ErrorNote } from "@/ui";
import type { Place } from "./place";
import type { Scene } from "./scene";

interface ScriptProps {
  slide: Slide;
  place: Place;
  scene: Scene;
  isGame: boolean;
  children: ComponentChildren;
}

/** The words beside the board: whose turn it is, the task, and once it is revealed the answer in its place. */
export function Script({ slide, place, scene, isGame, children }: ScriptProps): JSX.Element {
  const { view, answer, error } = scene;
  const isAnswered = place.isRevealed && slide.asks !== null;
  const hidesTurn = slide.hidesTurn && !isAnswered && !place.path;
  return (
    <>
      <p class="stage-turn">
        <b>
          {!hidesTurn && (view.turn ? t("slides-to-move", { side: sideName(view.turn) }) : t("present-over"))}
        </b>
        <Tally discs={view.discs} turn={hidesTurn ? null : view.turn} />
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long words scroll, so a keyboard must reach them */}
      <section class="stage-words" tabIndex={0} aria-live="polite" aria-label={t("present-words")}>
        {error !== undefined && <ErrorNote error={error} />}
        {isGame && view.last && (
          <p class="muted">
            {t("present-move", { number: view.movers.length, square: ltr(view.last.square) })}
          </p>
        )}
        {!isGame && !isAnswered && <Sentence text={slide.task(sideName)} />}
        {!isAnswered && slide.options.length > 0 && (
          <ul class="stage-options">
            {slide.options.map((option) => (
              <li key={option}>{choiceText(option, sideName)}</li>
            ))}
          </ul>
        )}
        {answer && (
          <div class="stage-answer">
            <b>{answer}</b>
            {isAnswered && <Sentence text={slide.explanation(sideName)} />}
          </div>
        )}
        {children}
      </section>
    </>
  );
}
