import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { pause } from "@/api/transport";
import type { PlayerRating, SeekTerms } from "@/api/types";
import { useAsync } from "@/api/useCall";
import { href, navigate } from "@/app/router";
import { t } from "@/i18n";
import { clock } from "@/i18n/format";
import { startGame } from "@/session";
import { Portrait } from "@/setup/Portrait";
import { Button, ErrorNote, Sheet, Spinner } from "@/ui";
import { useCountdown } from "@/ui/countdown";
import { termsText } from "./describe";
import { Alert } from "./GameNotes";
import { seekGame, standIn } from "./seeking";

const COMPUTER_AFTER_MS = 20_000;
const DAY_MS = 86_400_000;

interface Props {
  token: string;
  terms: SeekTerms;
  rating?: PlayerRating;
  close: () => void;
}

/** The seek lasts as long as this is open. */
export function SeekSheet({ token, terms, rating, close }: Props): JSX.Element {
  const [isLinked, setLinked] = useState(true);
  const { error, retry } = useAsync(
    async (signal) => navigate(href("online", await seekGame({ token, terms, signal, onLink: setLinked }))),
    [token],
  );
  useEffect(() => {
    // A player has one seek, so two tabs would take it from each other for ever.
    const tabs = new BroadcastChannel("gusheh-seek");
    tabs.postMessage(null);
    tabs.onmessage = close;
    return () => tabs.close();
  }, []);
  return (
    <Sheet title={t("seek-title")} onClose={close} footer={<Button onClick={close}>{t("seek-stop")}</Button>}>
      {error ? <ErrorNote error={error} retry={retry} /> : <Waiting terms={terms} />}
      {!error && !isLinked && <Alert icon="offline">{t("online-cut")}</Alert>}
      <div class="online-stand-in" aria-live="polite">
        {!error && <StandIn terms={terms} rating={rating} />}
      </div>
    </Sheet>
  );
}

function Waiting({ terms }: { terms: SeekTerms }): JSX.Element {
  const [since] = useState(performance.now());
  const waited = Math.floor((DAY_MS - useCountdown(DAY_MS, since)) / 1000) * 1000;
  return (
    <div class="online-seeking">
      <Spinner label={t("seek-title")} />
      <p>
        <b>{termsText(terms)}</b>
        <span class="online-line small muted">{t("seek-title.about")}</span>
      </p>
      <b role="timer">{clock(waited)}</b>
    </div>
  );
}

function StandIn({ terms: { size, clock }, rating }: Pick<Props, "terms" | "rating">): JSX.Element | null {
  const { value: isDue } = useAsync((signal) => pause(COMPUTER_AFTER_MS, signal).then(() => true), []);
  const { value: level } = useAsync(async (signal) => isDue && standIn(size, rating, signal), [isDue]);
  if (!level) return null;
  return (
    <div class="card stack">
      <div class="online-inline">
        <Portrait level={level} />
        <p class="small">{t("seek-computer")}</p>
      </div>
      <Button
        kind="primary"
        icon="computer"
        onClick={() => startGame({ size, clock, level, color: "random", start: "standard" })}
      >
        {t("seek-computer.play")}
      </Button>
    </div>
  );
}
