import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { reportError } from "@/api/errors";
import type { HostedEvent, OnlinePlay } from "@/api/types";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { Invitation } from "@/online/Invitation";
import { ErrorNote, Note, Row, Switch } from "@/ui";
import { ActionSheet, Confirm } from "@/ui/ActionSheet";
import { Form, SelectField } from "@/ui/Form";
import { useWork } from "@/ui/useWork";
import { direct } from "./changing";
import type { Directed } from "./Desk";
import { eventPath } from "./hosted";
import { publish, unpublish } from "./publishing";
import { USUAL_PLAY } from "./settings";

/** What the server can do for an event: show it to its players, or have them play it there. */
export function Sharing({ event }: { event: Directed }): JSX.Element {
  const { id, kept, view, followed } = event;
  const [sheet, setSheet] = useState<"online" | "stop" | null>(null);
  const close = (): void => setSheet(null);
  const work = useWork();
  const play = followed.hosted?.play;
  return (
    <section class="stack">
      <h2>{t("events-sharing")}</h2>
      {kept.hosted && <EventInvitation hosted={followed.hosted ?? { id: kept.hosted, code: null }} />}
      {work.error !== undefined && <ErrorNote error={work.error} />}
      <div class="rows">
        {!kept.hosted && (
          <Row
            icon="link"
            title={t("events-publish")}
            text={t("events-publish.about")}
            disabled={work.isBusy}
            onClick={() => work.run(() => publish(id, null))}
          />
        )}
        {!kept.hosted && view.rounds.length === 0 && (
          <Row
            icon="online"
            title={t("events-online")}
            text={t("events-online.about")}
            onClick={() => setSheet("online")}
          />
        )}
        {play && (
          <Switch
            label={t("events-is-open")}
            checked={play.is_open}
            onChange={(is_open) => direct(id, { play: { ...play, is_open } }).catch(reportError)}
          />
        )}
        {play && <Row icon="clock" title={t("events-play")} onClick={() => setSheet("online")} />}
        {kept.hosted && <Row icon="eye" href={href("event", kept.hosted)} title={t("events-public")} />}
        {kept.hosted && <Row icon="offline" title={t("events-unpublish")} onClick={() => setSheet("stop")} />}
      </div>
      {sheet === "online" && <OnlineSheet event={event} close={close} />}
      {sheet === "stop" && (
        <Confirm
          title={t("events-unpublish")}
          text={t("events-unpublish.about")}
          action={() => unpublish(id)}
          close={close}
        />
      )}
    </section>
  );
}

export function EventInvitation({
  hosted: { id, code },
}: {
  hosted: Pick<HostedEvent, "id" | "code">;
}): JSX.Element {
  return (
    <div class="card">
      <Invitation
        path={eventPath(id, "/invitation")}
        code={code}
        codeLabel={t("events-code.label")}
        aboutCode={t("events-code.about")}
        message={t("events-share-text")}
      />
    </div>
  );
}

const MINUTES = [1, 3, 5, 10, 15, 20, 30];
const INCREMENTS = [0, 2, 3, 5, 10];
const WAITS = [1, 2, 3, 5, 10, 15];

export function OnlineSheet({
  event: { id, view, followed },
  close,
}: {
  event: Directed;
  close: () => void;
}): JSX.Element {
  const before = followed.hosted?.play;
  const [play, setPlay] = useState<OnlinePlay>(before ?? USUAL_PLAY);
  const work = useWork(close);
  const save = (): void => work.run(() => (before ? direct(id, { play }) : publish(id, play)));
  const minutes = (all: number[]): { value: string; label: string }[] =>
    all.map((count) => ({ value: String(60 * count), label: t("events-play.minutes", { count }) }));
  const { clock } = play;
  return (
    <ActionSheet
      title={t(before ? "events-play" : "events-online")}
      work={work}
      action={{ label: t(before ? "events-save" : "events-online.do"), run: save }}
      close={close}
    >
      <p class="small muted">{t(before ? "events-play.about" : "events-online.about")}</p>
      {!before && view.players.length > 0 && <Note tone="warn">{t("events-online.listed")}</Note>}
      <Form onSubmit={save}>
        <SelectField
          label={t("events-play.clock")}
          value={String(clock.seconds)}
          options={minutes(MINUTES)}
          onChange={(value) => setPlay({ ...play, clock: { ...clock, seconds: Number(value) } })}
        />
        <SelectField
          label={t("events-play.increment")}
          value={String(clock.increment)}
          options={INCREMENTS.map((count) => ({
            value: String(count),
            label: t("events-play.seconds", { count }),
          }))}
          onChange={(value) => setPlay({ ...play, clock: { ...clock, increment: Number(value) } })}
        />
        <SelectField
          label={t("events-play.wait")}
          wide
          value={String(play.wait_seconds)}
          options={minutes(WAITS)}
          onChange={(value) => setPlay({ ...play, wait_seconds: Number(value) })}
        />
      </Form>
      <div class="rows">
        <Switch
          label={t("events-play.dealt")}
          text={t("events-play.dealt-about")}
          checked={play.dealt}
          onChange={(dealt) => setPlay({ ...play, dealt })}
        />
      </div>
    </ActionSheet>
  );
}
