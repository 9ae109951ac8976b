import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { PupilView } from "@/api/types";
import { useAsync } from "@/api/useCall";
import { href, navigate, route } from "@/app/router";
import { isInClass } from "@/classes/inClass";
import { amend, currentOf, type Membership, memberships } from "@/classes/membership";
import { isDue, keepDelivering, report, signOut } from "@/classes/outbox";
import { useMemberships, useViewOf } from "@/classes/pupil";
import { useClasses } from "@/classes/teacher";
import { t } from "@/i18n";
import { hasCode } from "@/online/requests";
import { seats } from "@/online/seats";
import { games } from "@/storage/games";
import { Button, toast } from "@/ui";
import { triesIn } from "./challenges";

/** A teacher who tries a pupil's name on their own laptop is not taken away from these. */
const TEACHERS_PAGES = ["classes", "present", "worksheet", "lessons"];

/** In the header: the way back to the class. Wherever the child is, it sends their results and follows the teacher. */
export default function ClassLink(): JSX.Element | null {
  const all = useMemberships();
  const pupil = all && currentOf(all);
  const due = all?.filter(isDue) ?? [];
  useAsync(
    (signal) => Promise.all(due.map((member) => keepDelivering(member, signal))),
    [due.map(({ token, state, tries }) => [token, state, tries.length, tries.at(-1)?.id]).join()],
  );
  useEffect(() => {
    if (all?.length === 0) isInClass.value = false;
  }, [all]);
  if (!pupil) return null;
  return <Following key={pupil.token} pupil={pupil} />;
}

function Following({ pupil }: { pupil: Membership }): JSX.Element | null {
  const { token } = pupil;
  const { view, refusal } = useViewOf(pupil);
  const { assignments, results } = view ?? {};
  const heard = view && { className: view.name, name: view.pupil.name, assignments, results };
  useEffect(() => {
    if (heard) void amend(token, ({ state }) => (state === "in" ? heard : {}));
  }, [JSON.stringify(heard)]);
  useEffect(() => {
    if (!hasCode(refusal, "unknown-token")) return;
    toast(t("class-freed"));
    void signOut(token);
  }, [refusal]);
  const newest = view && Math.max(0, ...view.assignments.map(({ id }) => id));
  const known = useRef(newest);
  useEffect(() => {
    if (newest && newest > (known.current ?? newest) && route.peek().page !== "class")
      invite("class-new-work");
    known.current = newest;
  }, [newest]);
  useCalls(pupil, view);
  useEffect(() => games.subscribe(({ keys }) => void reportGames(token, keys)), []);
  const isThere = route.value.page === "class";
  useEffect(() => void (isThere && invitation.abort()), [isThere]);
  if (isThere) return null;
  return <Button kind="quiet" icon="class" label={t("class-back")} href={href("class")} />;
}

/** Goes to a game, a presentation or a question as it begins, and so does not pull back a child who steps away. */
function useCalls({ token, class: id }: Membership, view?: PupilView): void {
  const classes = useClasses().value;
  const call = (link: string): void => {
    const isTeaching =
      TEACHERS_PAGES.includes(route.peek().page) && (classes?.some((one) => one.id === id) ?? true);
    if (!isTeaching) navigate(link);
  };
  const [game, show] = [view?.game, view?.show];
  const isPlaying = Boolean(game && !game.is_over);
  useEffect(() => {
    if (!game) return;
    const seated = seats.update(game.id, (old) => (old?.token === token ? old : { token }));
    if (isPlaying) void seated.then(() => call(href("online", game.id)));
  }, [game?.id]);
  const wasShown = useRef(false);
  const question = show?.show.question === "open" ? show.question : null;
  useEffect(() => {
    if (show && !isPlaying && (!wasShown.current || question !== null)) call(href("follow"));
    wasShown.current = Boolean(show);
  }, [Boolean(show), question]);
}

let invitation = new AbortController();

/** A later invitation takes the place of an earlier one. */
function invite(words: string): void {
  invitation.abort();
  invitation = new AbortController();
  toast(t(words), { label: t("nav-class"), run: () => navigate(href("class")) }, invitation.signal);
}

async function reportGames(token: string, ids: string[]): Promise<void> {
  const pupil = await memberships.get(token);
  if (!pupil || Object.keys(pupil.challenges).length === 0) return;
  for (const id of ids) {
    const game = await games.get(id);
    const tries = game ? triesIn(game, pupil) : [];
    for (const made of tries) await report(token, made);
    if (tries.some(({ outcome }) => outcome === "right")) invite("class-beaten");
  }
}
