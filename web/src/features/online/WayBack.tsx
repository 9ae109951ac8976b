import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pause } from "@/api/transport";
import { href, navigate, route } from "@/app/router";
import { loadWords, t } from "@/i18n";
import { gamesInPlay } from "@/online/seats";
import { Button, toast } from "@/ui";

const REFRESH_MS = 4000;

/**
 * In the header of the other pages: a link to the online game that is going on. Asking after it also
 * records its end, which frees the engine. With no open seat, nothing is asked.
 */
export default function WayBack(): JSX.Element | null {
  const isAway = route.value.page !== "online";
  const [id, setId] = useState<string>();
  useEffect(() => {
    if (!isAway) return setId(undefined);
    const away = new AbortController();
    watch(setId, away.signal).catch(() => {});
    return () => away.abort();
  }, [isAway]);
  useEffect(() => {
    if (!id) return;
    toast(t("online-going-on"), {
      label: t("online-going-on.back"),
      run: () => navigate(href("online", id)),
    });
  }, [id]);
  if (!id) return null;
  return <Button kind="primary" small icon="online" label={t("online-going-on")} href={href("online", id)} />;
}

async function watch(onGame: (id: string | undefined) => void, signal: AbortSignal): Promise<never> {
  for (;;) {
    try {
      const game = (await gamesInPlay(signal)).find(({ status }) => status !== "waiting");
      if (game) await loadWords(["online"]);
      signal.throwIfAborted();
      onGame(game?.id);
    } catch {
      // The page in view reports a lost connection, and the next round tries again.
    }
    await pause(REFRESH_MS, signal);
  }
}
