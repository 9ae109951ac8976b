import "./teacher.css";
import type { JSX } from "preact";
import type { PageProps } from "@/app/router";
import { BoardScreen } from "./BoardScreen";
import { ClassList } from "./ClassList";
import { ClassPage } from "./ClassPage";
import { GivePage } from "./GivePage";
import { WallScreen } from "./Wall";

/**
 * `#/classes` lists them, and `assign?lesson=ID` gives a lesson to one. A class is `ID/TAB`, and its screens for a
 * projector are `ID/door`, `ID/wall/ROUND` and `ID/wall/ROUND/GAME`.
 */
export default function TeacherPage({ parts: [id, tab, round, game], query }: PageProps): JSX.Element {
  if (!id) return <ClassList />;
  if (id === "assign") return <GivePage lesson={query.get("lesson") ?? ""} />;
  if (tab !== "wall") return <ClassPage key={id} id={id} tab={tab} />;
  const shown = { id, round: Number(round) || undefined };
  return game ? (
    <BoardScreen key={game} {...shown} game={game} from={query.get("from")} />
  ) : (
    <WallScreen {...shown} />
  );
}
