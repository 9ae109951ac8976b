import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call } from "@/api/call";
import type { PuzzleChoice } from "@/api/types";
import { useAsync, useCall } from "@/api/useCall";
import { href, navigate, type PageProps, rewriteAddress } from "@/app/router";
import { readAll, today } from "@/progress/progress";
import { puzzleSize, readRating } from "@/progress/puzzles";
import { Counting } from "./Counting";
import { Ending } from "./Ending";
import { Menu } from "./Menu";
import { MistakePractice } from "./MistakePractice";
import { PuzzlePlay } from "./PuzzlePlay";
import { Run } from "./Run";
import { type Series, seriesLink, seriesOf } from "./series";
import { Waiting } from "./Waiting";

/** `#/puzzles` offers them. Under it are each puzzle's id, the ways to get one, and the drills. */
export default function PuzzlesPage({ parts: [name, id], query }: PageProps): JSX.Element {
  const series = seriesOf(query);
  const tier = query.get("tier");
  switch (name) {
    case undefined:
      return <Menu />;
    case "mistakes":
      return <MistakePractice only={query.getAll("only")} />;
    case "next":
    case "set":
      return <Next series={series} />;
    case "daily":
      return <Daily key={tier} tier={tier} />;
    case "counting":
      return <Counting />;
    case "run":
      return <Run />;
    case "ending":
      return id ? (
        <Ending key={id} id={id} moves={query.get("moves") ?? ""} />
      ) : (
        <Next series={{ theme: null, only: "endings" }} />
      );
    default:
      return <Chosen key={name} id={name} series={series} />;
  }
}

/** Picks a puzzle and goes to its own address, so that a reload or a shared link keeps it. */
function Next({ series }: { series: Series }): JSX.Element {
  const { theme, only, set } = series;
  const isEnding = only === "endings";
  const { value, error, retry } = useAsync(
    async (signal) => {
      const [rating, seen] = [
        await readRating(),
        [...(await readAll(isEnding ? "ending" : "puzzle")).keys()],
      ];
      // Some themes are not found on the small board, and no middle game is.
      const size = set || only === "middle-games" ? null : puzzleSize.value || null;
      const choice: PuzzleChoice = { by: "rating", rating, theme, size, seen, only };
      return call("learn", { kind: "puzzle", choice }, signal);
    },
    [JSON.stringify(series)],
  );
  useEffect(() => {
    if (!value) return;
    navigate(isEnding ? href("puzzles", "ending", value.id) : seriesLink(value.id, series), {
      replace: true,
    });
  }, [value]);
  return <Waiting error={error} retry={retry} />;
}

function Chosen({ id, series }: { id: string; series: Series }): JSX.Element {
  const { reply, error, retry } = useCall("learn", { kind: "puzzle", choice: { by: "id", id } });
  return reply ? <PuzzlePlay puzzle={reply} series={series} /> : <Waiting error={error} retry={retry} />;
}

/** Without a tier it is the player's own, which goes into the address because solving may change it. */
function Daily({ tier }: { tier: string | null }): JSX.Element {
  // The day is read once, so that midnight does not take the puzzle away.
  const [day] = useState(today);
  const { value, error, retry } = useAsync(async (signal) => {
    const { dailies } = await call("learn", { kind: "dailies", day, rating: await readRating() }, signal);
    return dailies.find((daily) => daily.tier === tier) ?? dailies[0];
  }, []);
  useEffect(() => value && rewriteAddress(`${href("puzzles", "daily")}?tier=${value.tier}`), [value]);
  if (!value) return <Waiting error={error} retry={retry} />;
  return <PuzzlePlay puzzle={value.puzzle} series={{ theme: null }} daily={{ day, tier: value.tier }} />;
}
