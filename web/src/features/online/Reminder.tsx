import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { href, navigate, route } from "@/app/router";
import { t } from "@/i18n";
import { followSeats, heardAt } from "@/online/following";
import type { Phase, Seat } from "@/online/seats";
import { Button, toast } from "@/ui";
import { titleAlert } from "@/ui/hooks";

/** The phases that call the player back, the most pressing first. */
const CALLING: Phase[] = ["my-turn", "asked", "their-turn"];
/** The seats are read a moment after the address changes, when an offer may already have been accepted. */
const SETTLE_MS = 400;

/** A link to the online game that is going on, or whose opponent wants a rematch, and the hidden tab's title. */
export default function Reminder({ followed }: { followed: [string, Seat][] }): JSX.Element | null {
  useEffect(() => {
    const mounted = new AbortController();
    followSeats(mounted.signal).catch(() => {});
    return () => mounted.abort();
  }, []);
  const calling = CALLING.flatMap((phase) =>
    followed.flatMap(([id, seat]) => (seat.phase === phase && id in heardAt.value ? { id, phase } : [])),
  );
  const pressing = calling[0]?.phase;
  useHiddenTitle(pressing && pressing !== "their-turn" ? t(`online-title.${pressing}`) : null);

  const { page, parts } = route.value;
  const other = calling.find(({ id }) => page !== "online" || id !== parts[0]);
  const words = other?.phase === "asked" ? "online-wants-rematch" : "online-going-on";
  const link = other && href("online", other.id);
  // The lobby lists the games that are going on, and a toast would cover the board of one that is being played.
  const isPlaying = calling.some(({ id, phase }) => id === parts[0] && phase !== "asked");
  const isQuiet = page === "online" && (words === "online-going-on" || isPlaying);
  useEffect(() => {
    if (!link || isQuiet) return;
    const holds = new AbortController();
    const action = { label: t(`${words}.back`), run: () => navigate(link) };
    const timer = setTimeout(() => toast(t(words), action, holds.signal), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      holds.abort();
    };
  }, [link, words, isQuiet]);
  if (!link) return null;
  return <Button kind="primary" small icon="online" label={t(words)} href={link} />;
}

function useHiddenTitle(text: string | null): void {
  useEffect(() => {
    const show = (): void => {
      titleAlert.value = text && document.hidden ? `● ${text}` : null;
    };
    show();
    document.addEventListener("visibilitychange", show);
    return () => {
      document.removeEventListener("visibilitychange", show);
      titleAlert.value = null;
    };
  }, [text]);
}
