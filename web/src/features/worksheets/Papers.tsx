import type { JSX } from "preact";
import type { Color } from "@/api/types";
import { isSquare } from "@/board/geometry";
import { t } from "@/i18n";
import { number } from "@/i18n/format";
import type { Deck } from "@/slides/deck";
import { Sentence } from "@/slides/Sentence";
import type { Slide } from "@/slides/slide";
import { answerText, choiceText } from "@/slides/wording";
import { Diagram, PaperDisc } from "./Diagram";

const ON_A_PAGE = 6;
const LONG_TITLE = 50;
/** Words of more characters than these get smaller type, and then a smaller board too. */
const [LONG, VERY_LONG] = [200, 340];

/** Paper has black and white discs, whatever the screen's are. */
function paperName(color: Color): string {
  return t(`side-${color}`);
}

/** The pupil's pages, or those of the key. A diagram has the same number on both. */
export function Papers({ deck, isKey = false }: { deck: Deck; isKey?: boolean }): JSX.Element {
  const items = deck.slides
    .map((slide, index) => ({ slide, order: index + 1 }))
    .filter(({ slide }) => !isKey || slide.asks);
  const pages = Math.ceil(items.length / ON_A_PAGE);
  const paper = (page: number): JSX.Element => (
    <section key={page} class="worksheet-paper" data-key={isKey}>
      <header>
        <h2 data-long={deck.title().length > LONG_TITLE}>
          <bdi>{deck.title()}</bdi>
        </h2>
        <small>
          {t("app-name")}
          {pages > 1 && ` · ${t("worksheet-page", { page: page + 1, pages })}`}
        </small>
        {isKey ? (
          <p class="worksheet-legend">
            <b>{t("worksheet-key")}</b> <small>{t("worksheet-key.legend")}</small>
          </p>
        ) : (
          <p class="worksheet-pupil">
            <span>{t("worksheet-name")}</span>
            <span>{t("worksheet-date")}</span>
          </p>
        )}
      </header>
      {items.slice(page * ON_A_PAGE, (page + 1) * ON_A_PAGE).map((item) => (
        <Item key={item.order} {...item} isKey={isKey} />
      ))}
    </section>
  );
  return <>{Array.from({ length: pages }, (_, page) => paper(page))}</>;
}

function Item({ slide, order, isKey }: { slide: Slide; order: number; isKey: boolean }): JSX.Element {
  const { view, asks, drawing } = slide;
  const text = isKey ? slide.explanation(paperName) : slide.task(paperName);
  const showsAnswer = isKey && asks !== "option";
  return (
    <article class="worksheet-item" data-long={text.length > LONG} data-very-long={text.length > VERY_LONG}>
      <Diagram
        position={view.position}
        framed={showsAnswer ? slide.answers.filter(isSquare) : drawing.marks.map(({ square }) => square)}
        arrows={isKey ? [] : drawing.arrows}
        dotted={slide.hints && !isKey ? view.legal.map(({ square }) => square) : []}
        line={isKey || !asks ? slide.line : []}
      />
      <div class="worksheet-margin">
        <h3>{number(order)}</h3>
        {view.turn && !slide.hidesTurn && <b>{t("slides-to-move", { side: paperName(view.turn) })}</b>}
        <p class="worksheet-counts">
          {(["black", "white"] as const).map((color) => (
            <span key={color}>
              <PaperDisc color={color} label={paperName(color)} />
              {number(view.discs[color])}
            </span>
          ))}
        </p>
        {isKey ? (
          <p class="worksheet-answer">
            {t("slides-answer")} <b>{answerText(slide, paperName)}</b>
          </p>
        ) : (
          <Blank slide={slide} />
        )}
      </div>
      <Sentence class="worksheet-words" text={text} />
    </article>
  );
}

/** Says how to answer with a pencil what a screen would have tapped. */
function Blank({ slide: { asks, options } }: { slide: Slide }): JSX.Element {
  return (
    <div class="worksheet-answer" data-asks={asks}>
      <small>{t(`worksheet-blank.${asks ?? "none"}`)}</small>
      {options.map((option) => (
        <p key={option} class="worksheet-option">
          {choiceText(option, paperName)}
        </p>
      ))}
    </div>
  );
}
