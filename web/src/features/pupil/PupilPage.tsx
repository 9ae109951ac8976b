import "./pupil.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { host } from "@/api/host";
import { useAsync } from "@/api/useCall";
import { href, navigate, type PageProps } from "@/app/router";
import { lastCode } from "@/classes/inClass";
import { currentOf, memberships } from "@/classes/membership";
import { usePupil } from "@/classes/pupil";
import { Spinner } from "@/ui";
import { AssignedLesson } from "./AssignedLesson";
import { AssignedPuzzle } from "./AssignedPuzzle";
import { Desk } from "./Desk";
import { Door } from "./Door";
import { Arrival } from "./Moving";

/** `#/class` is the pupil's own page. Under it are `join/CODE`, `moved/PUPILS`, and each assignment as `NUMBER?at=N`. */
export default function PupilPage({ parts: [first, second], query }: PageProps): JSX.Element {
  const pupil = usePupil();
  if (!host.value.online) return <Redirect to={href("classes")} />;
  if (first === "join" && second) return <Door key={second} code={second} />;
  if (first === "moved" && second) return <Arrival carried={second} />;
  if (pupil === undefined) return <Spinner />;
  if (!pupil) return <NoPupil />;
  if (!first) return <Desk pupil={pupil} />;
  const assignment = pupil.assignments.find(({ id }) => String(id) === first);
  if (!assignment || assignment.work.kind === "opponent") return <Redirect to={href("class")} />;
  const Assigned = assignment.work.kind === "puzzles" ? AssignedPuzzle : AssignedLesson;
  const at = Math.max(1, Math.trunc(Number(query.get("at"))) || 1);
  return <Assigned key={`${pupil.token} ${first}`} pupil={pupil} assignment={assignment} at={at} />;
}

/** Storage is asked again, since a child who has only just come in may not have been read yet. */
function NoPupil(): JSX.Element {
  const { value: pupil } = useAsync(async () => currentOf(await memberships.all()), []);
  if (pupil !== null) return <Spinner />;
  return <Redirect to={lastCode.value ? href("class", "join", lastCode.value) : href("classes")} />;
}

function Redirect({ to }: { to: string }): JSX.Element {
  useLayoutEffect(() => navigate(to, { replace: true }), [to]);
  return <Spinner />;
}
