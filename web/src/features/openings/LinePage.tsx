import "@/board/room.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call } from "@/api/call";
import type { Color, Frame, GameSpec, GameView, ListedOpening } from "@/api/types";
import { useAsync } from "@/api/useCall";
import { gameQuery, href, navigate, noteScreen } from "@/app/router";
import { Board } from "@/board/Board";
import { BoardLayout } from "@/board/BoardLayout";
import { FacingButtons, studyFacing } from "@/board/FacingButtons";
import { numbered } from "@/board/playback";
import { t } from "@/i18n";
import { useLiveOnline } from "@/online/useLiveOnline";
import { keepLines, type Line, lineKey, useLines } from "@/openings/lines";
import { useNames } from "@/openings/names";
import { sideOption } from "@/setup/OptionFields";
import { PlaySheet } from "@/setup/PlaySheet";
import { showCoordinates } from "@/storage/preferences";
import { Button, ErrorNote, Page, Segmented, Spinner, Switch, useShortcuts } from "@/ui";
import { continuations, Diagrams } from "./Catalog";
import { lineTitle, whenText } from "./MyLines";

interface Opened {
  view: GameView;
  frames: Frame[];
  /** The named openings that continue it, if it is one itself. */
  further: ListedOpening[];
}

/** A named opening, or any other moves: to step through, to learn, and to play on from. */
export function LinePage({ game, color }: { game: GameSpec; color: Color }): JSX.Element {
  const { value, error, retry } = useAsync<Opened>(async (signal) => {
    const [view, { frames }, { openings }] = await Promise.all([
      call("play", { kind: "view", game }, signal),
      call("play", { kind: "frames", game }, signal),
      call("openings", { kind: "list" }, signal),
    ]);
    const named = openings.find(({ position }) => position === view.position);
    return { view, frames, further: named ? continuations(openings, named) : [] };
  }, []);
  if (value) return <LineBoard {...value} offered={color} />;
  if (!error) return <Spinner />;
  return (
    <Page title={t("nav-openings")} back={href("openings")}>
      <ErrorNote error={error} retry={retry} />
    </Page>
  );
}

function LineBoard({ view, frames, further, offered }: Opened & { offered: Color }): JSX.Element {
  const { game, position, movers } = view;
  const [at, setAt] = useState(movers.length);
  const [color, setColor] = useState(offered);
  const [takesAll, setTakesAll] = useState(false);
  const [isPlaying, setPlaying] = useState(false);
  const isLive = useLiveOnline();
  const goTo = (move: number): void => setAt(Math.max(0, Math.min(movers.length, move)));
  useShortcuts({ ArrowLeft: () => goTo(at - 1), ArrowRight: () => goTo(at + 1) });
  useNames([game], []);

  const line: Line = { color, game, position };
  const kept = useLines()?.find((other) => lineKey(other) === lineKey(line));
  const learn = async (): Promise<void> => {
    const isStillHere = noteScreen();
    const others = takesAll ? further.map(({ game, position }) => ({ color, game, position })) : [];
    await keepLines([line, ...others]);
    if (isStillHere()) navigate(href("openings", "train", lineKey(line)));
  };
  const title = lineTitle(game);
  const board = (
    <Board
      position={frames[at]?.position ?? position}
      marks={numbered(frames.slice(1, at + 1))}
      coordinates={showCoordinates.value}
      facing={studyFacing.value}
    />
  );
  const under = (
    <div class="line-head needs-room">
      <Button kind="quiet" small icon="close" label={t("nav-openings")} href={href("openings")} />
      <b>{title}</b>
      <div dir="ltr">
        <Button
          small
          repeats
          icon="previous"
          label={t("analysis-previous")}
          disabled={at === 0}
          onClick={() => goTo(at - 1)}
        />
        <Button
          small
          repeats
          icon="next"
          label={t("analysis-next")}
          disabled={at === movers.length}
          onClick={() => goTo(at + 1)}
        />
      </div>
    </div>
  );
  return (
    <BoardLayout title={title} board={board} under={under}>
      <Segmented
        label={t("play-option-color")}
        hideLabel
        value={color}
        options={[sideOption("black"), sideOption("white")]}
        onChange={setColor}
      />
      <div class="line-actions">
        <Button kind="primary" disabled={!movers.slice(game.dealt).includes(color)} onClick={learn}>
          {t(kept ? "openings-practise" : "openings-learn")}
        </Button>
        <Button disabled={!view.turn || isLive} onClick={() => setPlaying(true)}>
          {t("openings-play")}
        </Button>
      </div>
      {further.length > 0 && (
        <div class="rows">
          <Switch
            label={t("openings-take-all", { count: further.length })}
            checked={takesAll}
            onChange={setTakesAll}
          />
        </div>
      )}
      <div class="line-facts">
        <p class="small">
          <span dir="ltr">{game.moves.replace(/..\B/g, "$& ")}</span>
          {kept && <span class="muted">{whenText(kept)}</span>}
        </p>
        <FacingButtons />
      </div>
      <Button icon="analysis" href={href("analysis") + gameQuery(game)}>
        {t("nav-analysis")}
      </Button>
      {further.length > 0 && <h2 class="control-label">{t("openings-further")}</h2>}
      {further.length > 0 && <Diagrams openings={further} color={color} />}
      {isPlaying && <PlaySheet view={view} color={color} close={() => setPlaying(false)} />}
    </BoardLayout>
  );
}
