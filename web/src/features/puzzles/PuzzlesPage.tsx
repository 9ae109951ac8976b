import "./puzzles.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call } from "@/api/call";
import type { PuzzleChoice, ReasonTheme } from "@/api/types";
import { useAsync, useCall } from "@/api/useCall";
import { href, navigate, type PageProps } from "@/app/router";
import { t } from "@/i18n";
import { readAll, today } from "@/progress/progress";
import { puzzleSize, readRating } from "@/progress/puzzles";
import { ErrorNote, Page, Spinner } from "@/ui";
import { Menu } from "./Menu";
import { MistakePractice } from "./MistakePractice";
import { PuzzlePlay } from "./PuzzlePlay";

/** `#/puzzles` offers them; under it are `next`, `daily`, `mistakes` and each puzzle's id. */
export default function PuzzlesPage({ parts: [name], query }: PageProps): JSX.Element {
  const theme = query.get("theme") as ReasonTheme | null;
  if (!name) return <Menu />;
  if (name === "mistakes") return <MistakePractice />;
  if (name === "next") return <Next theme={theme} />;
  return <Chosen key={name} name={name} theme={theme} />;
}

/** Picks a puzzle and goes to its own address, so that a reload or a shared link keeps it. */
function Next({ theme }: { theme: ReasonTheme | null }): JSX.Element {
  const { value, error, retry } = useAsync(
    async (signal) => {
      const [rating, seen] = [await readRating(), [...(await readAll("puzzle")).keys()]];
      const choice: PuzzleChoice = { by: "rating", rating, theme, size: puzzleSize.value || null, seen };
      return call("learn", { kind: "puzzle", choice }, signal);
    },
    [theme],
  );
  useEffect(() => {
    if (value) navigate(href("puzzles", value.id) + (theme ? `?theme=${theme}` : ""), { replace: true });
  }, [value]);
  return <Waiting error={error} retry={retry} />;
}

function Chosen({ name, theme }: { name: string; theme: ReasonTheme | null }): JSX.Element {
  // The day is read once, so that midnight does not take the puzzle away.
  const [day] = useState(name === "daily" ? today() : undefined);
  const choice: PuzzleChoice = day === undefined ? { by: "id", id: name } : { by: "day", day };
  const { reply, error, retry } = useCall("learn", { kind: "puzzle", choice });
  return reply ? (
    <PuzzlePlay puzzle={reply} theme={theme} day={day} />
  ) : (
    <Waiting error={error} retry={retry} />
  );
}

function Waiting({ error, retry }: { error: unknown; retry: () => void }): JSX.Element {
  if (!error) return <Spinner />;
  return (
    <Page title={t("nav-puzzles")} back={href("puzzles")}>
      <ErrorNote error={error} retry={retry} />
    </Page>
  );
}
