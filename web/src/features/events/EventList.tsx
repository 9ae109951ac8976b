import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { reportError } from "@/api/errors";
import { host } from "@/api/host";
import { useCall } from "@/api/useCall";
import { href, navigate, noteScreen } from "@/app/router";
import { t } from "@/i18n";
import { plainDigits } from "@/i18n/fold";
import { ask } from "@/online/requests";
import { events, type KeptEvent } from "@/storage/events";
import { useStored } from "@/storage/useStored";
import { Button, Empty, ErrorNote, Page, Row, Spinner } from "@/ui";
import { FileButton } from "@/ui/FileButton";
import { Form, TextField } from "@/ui/Form";
import { openFile } from "./files";
import { joinedEvent } from "./hosted";
import { NewEventSheet } from "./SettingsSheet";
import { aboutEvent, stageOf, titleOf } from "./words";

export function EventList(): JSX.Element {
  const { value: all } = useStored(events, () => events.entries(), []);
  const [isMaking, setMaking] = useState(false);
  const [error, setError] = useState<unknown>();
  const open = ([file]: File[]): void => {
    const isStillHere = noteScreen();
    if (file) openFile(file).then((id) => isStillHere() && navigate(href("events", id)), setError);
  };
  const buttons = (
    <>
      <Button kind="primary" icon="plus" onClick={() => setMaking(true)}>
        {t("events-new")}
      </Button>
      <FileButton onFiles={open}>{t("events-open-file")}</FileButton>
    </>
  );
  return (
    <Page title={t("nav-events")}>
      {!all && <Spinner />}
      {all?.length === 0 && (
        <Empty icon="events" title={t("events-empty")} text={t("events-empty.about")}>
          {buttons}
        </Empty>
      )}
      {Boolean(all?.length) && <div class="cluster">{buttons}</div>}
      {error !== undefined && <ErrorNote error={error} />}
      <div class="rows">
        {all
          ?.sort(([, one], [, other]) => other.updatedAt - one.updatedAt)
          .map(([id, kept]) => (
            <EventRow key={id} id={id} kept={kept} />
          ))}
      </div>
      {host.value.online && <Joining />}
      {isMaking && <NewEventSheet close={() => setMaking(false)} />}
    </Page>
  );
}

function EventRow({ id, kept }: { id: string; kept: KeptEvent }): JSX.Element {
  const view = useCall("events", { kind: "open", event: kept.event }).latest?.view;
  const text = view && [stageOf(view), aboutEvent(view)].join(t("events-comma"));
  return <Row icon="events" href={href("events", id)} title={view ? titleOf(view) : "…"} text={text} />;
}

function Joining(): JSX.Element {
  const [typed, setTyped] = useState("");
  const find = (code: string): void => {
    const isStillHere = noteScreen();
    ask<{ id: string }>(`api/event-codes/${code}`).then(
      ({ id }) => isStillHere() && navigate(href("event", id)),
      reportError,
    );
  };
  const digits = (text: string): string => plainDigits(text).replace(/\D/g, "");
  const type = (text: string): void => {
    setTyped(text);
    if (digits(text).length === 6) find(digits(text));
  };
  return (
    <section class="stack">
      <h2>{t("events-playing-in")}</h2>
      <div class="rows">
        {joinedEvent.value && (
          <Row icon="online" href={href("event", joinedEvent.value)} title={t("events-joined")} />
        )}
      </div>
      <Form onSubmit={() => find(digits(typed) || "0")}>
        <TextField label={t("events-code.label")} keys="numeric" wide value={typed} onChange={type} />
      </Form>
    </section>
  );
}
