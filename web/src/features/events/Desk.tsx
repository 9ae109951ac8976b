import type { JSX } from "preact";
import type { EventView } from "@/api/types";
import { href, navigate, noteScreen } from "@/app/router";
import { t } from "@/i18n";
import { date } from "@/i18n/format";
import { hasCode } from "@/online/requests";
import { type EventCopy, events, type KeptEvent } from "@/storage/events";
import { newId } from "@/storage/games";
import { Button, ErrorNote, Note, Page, Segmented } from "@/ui";
import { keptAs } from "./changing";
import type { Followed } from "./hosted";
import { MoreTab } from "./MoreTab";
import { PlayersTab } from "./PlayersTab";
import { RoundsTab } from "./RoundsTab";
import { Standings } from "./Standings";
import { titleOf } from "./words";

/** An event as its director has it. */
export interface Directed {
  id: string;
  kept: KeptEvent;
  view: EventView;
  /** The server's side of one that is played online. */
  followed: Followed;
  /** How the copy of a published one stands. */
  sending: { isBehind: boolean; error?: unknown };
}

const TABS = ["players", "rounds", "standings", "more"];

export function Desk({
  event,
  tab = "",
  round,
}: {
  event: Directed;
  tab?: string;
  round: number;
}): JSX.Element {
  const { id, kept, view, followed, sending } = event;
  const isGone = followed.isGone || hasCode(sending.error, "no-event");
  const shown = TABS.includes(tab) ? tab : view.rounds.length > 0 ? "rounds" : "players";
  return (
    <Page title={titleOf(view)} back={href("events")}>
      <Segmented
        label={t("events-tab")}
        hideLabel
        value={shown}
        options={TABS.map((value) => ({ value, label: t(`events-tab.${value}`) }))}
        onChange={(next) => navigate(href("events", id, next), { replace: true })}
      />
      {kept.others?.map((other) => (
        <OtherCopy key={other.marks.at(-1)} id={id} other={other} />
      ))}
      {followed.isCutOff && (
        <Note tone="warn" icon="offline">
          {t("events-cut-off")}
        </Note>
      )}
      {isGone && <Note tone="warn">{t("events-gone.director")}</Note>}
      {!isGone && sending.error !== undefined && <ErrorNote error={sending.error} />}
      {shown === "players" && <PlayersTab event={event} />}
      {shown === "rounds" && <RoundsTab event={event} wanted={round} />}
      {shown === "standings" && <Standings view={view} />}
      {shown === "more" && <MoreTab event={event} />}
      {sending.isBehind && <p class="events-behind small muted">{t("events-behind")}</p>}
    </Page>
  );
}

/** A copy that a file or a backup brought, which was changed apart from this one. It becomes an event of its own. */
function OtherCopy({ id, other }: { id: string; other: EventCopy }): JSX.Element {
  const open = async (): Promise<void> => {
    const isStillHere = noteScreen();
    const copy = newId();
    if (!(await events.put(copy, keptAs(other.event)))) return;
    await events.update(id, (kept) => {
      const others = kept?.others?.filter(({ marks }) => marks.at(-1) !== other.marks.at(-1));
      return kept && { ...kept, others: others?.length ? others : undefined };
    });
    if (isStillHere()) navigate(href("events", copy));
  };
  const button = (
    <Button small onClick={open}>
      {t("events-other-copy.open")}
    </Button>
  );
  return (
    <Note tone="warn" actions={button}>
      {t("events-other-copy", { when: date(other.updatedAt, { dateStyle: "medium", timeStyle: "short" }) })}
    </Note>
  );
}
