import "./explanation.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Frame, StepView } from "@/api/types";
import { useCall } from "@/api/useCall";
import { PlayBoard } from "@/board/PlayBoard";
import { Tally } from "@/board/Tally";
import { useDemonstration } from "@/board/useDemonstration";
import { t } from "@/i18n";
import { Button, ErrorNote } from "@/ui";
import { stepDrawing } from "./drawing";
import { worded } from "./format";
import { Prose } from "./Prose";
import type { Article } from "./reference";

/** An article's words, and its diagram. */
export function Explanation({ article }: { article: Article }): JSX.Element {
  const { reply, error, retry } = useCall("learn", { kind: "steps", steps: [article] });
  const drawn = reply?.steps[0];
  return (
    <div class="explanation">
      <p>
        <Prose text={article.say} />
      </p>
      <div class="diagram">
        {error !== undefined && <ErrorNote error={error} retry={retry} />}
        {drawn && <Diagram drawn={drawn} label={worded(article.title)} />}
      </div>
    </div>
  );
}

/** It plays its own example on request, and takes any legal moves of the reader's, for both sides. */
function Diagram({ drawn, label }: { drawn: StepView; label: string }): JSX.Element {
  const example = useDemonstration(drawn.frames);
  const [own, setOwn] = useState<Frame[]>([]);
  const [refusal, setRefusal] = useState("");
  const line = own.length > 0 ? own : example.played;
  const { game } = drawn.view;
  const moves = game.moves + line.map(({ last }) => last?.square).join("");
  const { reply } = useCall("play", line.length > 0 ? { kind: "view", game: { ...game, moves } } : null);
  const show = (frames: Frame[]): void => {
    example.stop();
    setOwn(frames);
    setRefusal("");
  };
  const frame = line.at(-1) ?? drawn.view;
  return (
    <>
      <PlayBoard
        frame={frame}
        view={reply ?? drawn.view}
        label={label}
        coordinates
        showLegal
        {...(line.length === 0 && stepDrawing(drawn))}
        onMove={({ after }) => show([...line, after])}
        onRefuse={setRefusal}
      />
      <div class="diagram-bar">
        <Tally discs={frame.discs} turn={frame.turn} />
        {drawn.frames.length > 0 && (
          <Button
            small
            icon="start"
            onClick={() => {
              show([]);
              example.start();
            }}
          >
            {t("rules-example")}
          </Button>
        )}
        <Button
          small
          icon="refresh"
          label={t("rules-reset")}
          disabled={line.length === 0}
          onClick={() => show([])}
        />
      </div>
      {refusal && <p class="small muted">{refusal}</p>}
    </>
  );
}
