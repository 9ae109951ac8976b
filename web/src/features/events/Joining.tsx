import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { EventBoard, HostedEvent, OnlinePlay } from "@/api/types";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { createPlayer } from "@/online/account";
import { NameSheet } from "@/online/NameSheet";
import { nickname, OWN, players } from "@/online/player";
import { ask, hasCode } from "@/online/requests";
import { useStored } from "@/storage/useStored";
import { Button, ErrorNote, Note } from "@/ui";
import { Confirm } from "@/ui/ActionSheet";
import { useWork } from "@/ui/useWork";
import { eventPath, joinedEvent } from "./hosted";

/** Who this device's player is in an online event. */
export function useOwnEntrant(hosted?: HostedEvent): number | undefined {
  const { value: own } = useStored(players, () => players.get(OWN), []);
  return hosted?.roster.find(([, player]) => player === own?.id)?.[0];
}

export function boardInPlay(hosted: HostedEvent | undefined, entrant?: number): EventBoard | undefined {
  return hosted?.boards.find(
    ({ black, white, is_over }) => !is_over && (black === entrant || white === entrant),
  );
}

/** Joining and leaving an event that is played online. */
export function Joining({
  hosted,
  play,
  mine,
}: {
  hosted: HostedEvent;
  play: OnlinePlay;
  mine?: number;
}): JSX.Element | null {
  const { id, view } = hosted;
  const [sheet, setSheet] = useState<"name" | "leave" | null>(null);
  const close = (): void => setSheet(null);
  const work = useWork();
  const join = (): void =>
    work.run(async () => {
      const own = await players.get(OWN);
      setSheet(own ? null : "name");
      if (!own) return;
      await ask(eventPath(id, "/players"), { body: {}, token: own.token });
      joinedEvent.value = id;
    });
  const leave = async (): Promise<void> => {
    await ask(eventPath(id, "/players"), { method: "DELETE", token: (await players.get(OWN))?.token });
  };
  const isIn = view.players.some((player) => player.id === mine && !player.withdrawn);
  // A player who has moved to this device is called to their games here too.
  const board = boardInPlay(hosted, mine);
  const isCalled = isIn && (!view.is_fully_paired || board !== undefined);
  useEffect(() => {
    if (isCalled) joinedEvent.value = id;
  }, [isCalled]);
  if (board) {
    return (
      <Button kind="primary" icon="start" href={href("online", board.game)}>
        {t("events-to-game")}
      </Button>
    );
  }
  if (view.is_fully_paired) return null;
  const terms = t("events-terms", {
    minutes: play.clock.seconds / 60,
    increment: play.clock.increment,
    wait: play.wait_seconds / 60,
  });
  const leaving = (
    <Button small onClick={() => setSheet("leave")}>
      {t("events-leave")}
    </Button>
  );
  return (
    <div class="stack">
      {isIn && (
        <Note tone="good" actions={leaving}>
          {t("events-waiting")}
        </Note>
      )}
      <p class="small muted">{terms}</p>
      {hasCode(work.error, "event-doubled-name") ? (
        <Note tone="warn">{t("events-join.listed")}</Note>
      ) : (
        work.error !== undefined && <ErrorNote error={work.error} />
      )}
      {!isIn && play.is_open && (
        <Button kind="primary" disabled={work.isBusy} onClick={join}>
          {t("events-join")}
        </Button>
      )}
      {!isIn && !play.is_open && <Note>{t("error-event-closed")}</Note>}
      {sheet === "name" && (
        <NameSheet
          words="events-name"
          name={nickname.value}
          onName={(name) => createPlayer(name).then(join)}
          close={close}
        />
      )}
      {sheet === "leave" && (
        <Confirm title={t("events-leave")} text={t("events-leave.about")} action={leave} close={close} />
      )}
    </div>
  );
}
