import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Square } from "@/api/types";
import { href } from "@/app/router";
import { useAddress } from "@/app/useAddress";
import { t } from "@/i18n";
import type { Deck } from "@/slides/deck";
import { Tool, Toolbar, useShortcuts, useTitle } from "@/ui";
import { ClassTool } from "./ClassTool";
import { DrawingBoard } from "./DrawingBoard";
import {
  backward,
  forward,
  lineOf,
  moveTo,
  type Place,
  placeFromQuery,
  reveal,
  startOf,
  withPlace,
} from "./place";
import { Script } from "./Script";
import { StageHead } from "./StageHead";
import { useScene } from "./scene";
import { showOf, useShowing } from "./showing";
import { type Stroke, toggled } from "./strokes";
import { Votes, voteMarks } from "./Votes";

interface StageProps {
  deck: Deck;
  query: URLSearchParams;
  isGame?: boolean;
}

/** The board for a projector, with its words and the presenter's controls. */
export function Stage({ deck, query, isGame = false }: StageProps): JSX.Element {
  const { slides } = deck;
  const kept = useMemo(() => signal(placeFromQuery(query, slides, isGame)), [query, deck]);
  const [classId, setClassId] = useState(query.get("class"));
  const [isPenDown, setPenDown] = useState(false);
  const place = kept.value;
  const slide = slides[place.slide] as Deck["slides"][number];
  useTitle(deck.title());
  useAddress(`${href("present")}?${withPlace(query, place, classId)}`);
  const scene = useScene(slide, place);
  const { view } = scene;
  const showing = useShowing(classId, scene.isReady ? showOf(slide, place, scene) : undefined);

  // Keys can come faster than the screen is drawn, so each change starts from the newest place.
  const change = (edit: (now: Place) => Partial<Place> | null): void => {
    kept.value = { ...kept.value, ...edit(kept.value) };
  };
  const slideAt = (now: Place): typeof slide => slides[now.slide] ?? slide;
  const steps = {
    first: (now: Place) =>
      isGame ? (now.path ? moveTo(now, slide, "") : null) : now.slide > 0 ? startOf(now.slide - 1) : null,
    previous: (now: Place) => backward(now, slideAt(now)),
    next: (now: Place) => forward(now, slideAt(now), slides.length),
    last: (now: Place) => {
      if (!isGame) return now.slide + 1 < slides.length ? startOf(now.slide + 1) : null;
      const end = lineOf(slide) || now.tried;
      return now.path === end ? null : moveTo(now, slide, end);
    },
  };
  const draw = (stroke: Stroke): void => change((now) => ({ strokes: toggled(now.strokes, stroke) }));
  const clear = (): void => change(() => ({ strokes: [] }));
  const tap = (square: Square): void => {
    if (isPenDown || !view.legal.some((move) => move.square === square)) draw([square, square]);
    else if (scene.isReady) change(() => moveTo(place, slide, place.path + square));
  };
  const toggleAnswer = (): void =>
    change((now) =>
      now.isRevealed ? { isRevealed: false } : scene.canReveal ? reveal(now, slideAt(now)) : null,
    );
  const asks = (place.path ? null : slide.asks) ?? "move";
  const canAsk = classId !== null && (asks !== "move" || view.turn !== null);
  const toggleQuestion = (): void =>
    change((now) =>
      now.question === "none" && canAsk ? { question: "open", isRevealed: false } : { question: "none" },
    );
  const chooseClass = (id: string | null): void => {
    setClassId(id);
    change(() => ({ question: "none" }));
  };

  const [back, on] = [() => change(steps.previous), () => change(steps.next)];
  useShortcuts({
    ArrowLeft: back,
    ArrowUp: back,
    PageUp: back,
    ArrowRight: on,
    ArrowDown: on,
    PageDown: on,
    Home: () => change(steps.first),
    End: () => change(steps.last),
    KeyA: toggleAnswer,
    KeyV: toggleQuestion,
    KeyD: () => setPenDown(!isPenDown),
    KeyC: clear,
  });

  const votes = place.question === "closed" ? voteMarks(showing.stage?.tally ?? []) : [];
  return (
    <div class="stage">
      <DrawingBoard
        frame={view}
        legal={scene.isReady ? view.legal.map(({ square }) => square) : []}
        showLegal={scene.hints}
        marks={[...scene.marks, ...(votes.length > 0 ? votes : scene.scores)]}
        arrows={scene.arrows}
        onSquare={tap}
        onStroke={draw}
      />
      <StageHead title={deck.title()} at={place.slide + 1} total={slides.length} />
      <Script slide={slide} place={place} scene={scene} isGame={isGame}>
        {classId && (
          <Votes
            {...showing}
            question={place.question}
            isMove={asks === "move"}
            answers={scene.answers}
            onChange={(question) =>
              change(() => ({ question, ...(question === "open" && { isRevealed: false }) }))
            }
          />
        )}
      </Script>
      <div class="stage-controls">
        {isPenDown && <small class="muted">{t("present-draw.how")}</small>}
        <Toolbar>
          <Tool icon="eye" pressed={place.isRevealed} disabled={!scene.canReveal} onClick={toggleAnswer}>
            {t("present-answer")}
          </Tool>
          <Tool icon="edit" pressed={isPenDown} onClick={() => setPenDown(!isPenDown)}>
            {t("present-draw")}
          </Tool>
          <Tool icon="trash" disabled={place.strokes.length === 0} onClick={clear}>
            {t("present-clear")}
          </Tool>
          <ClassTool chosen={classId} onChoose={chooseClass} />
          {classId && (
            <Tool
              icon="coach"
              pressed={place.question !== "none"}
              disabled={!canAsk}
              onClick={toggleQuestion}
            >
              {t("present-ask")}
            </Tool>
          )}
        </Toolbar>
        <Toolbar ltr>
          {(["first", "previous", "next", "last"] as const).map((name) => (
            <Tool
              key={name}
              icon={name}
              repeats
              label={t(`${isGame ? "present-game" : "present-slides"}.${name}`)}
              disabled={!steps[name](place)}
              onClick={() => change(steps[name])}
            />
          ))}
        </Toolbar>
      </div>
    </div>
  );
}
