import "./events.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useCall } from "@/api/useCall";
import { href, type PageProps } from "@/app/router";
import { t } from "@/i18n";
import { events, type KeptEvent } from "@/storage/events";
import { useStored } from "@/storage/useStored";
import { Button, Empty, ErrorNote, Page, Spinner } from "@/ui";
import { keepCopy } from "./changing";
import { Desk, type Directed } from "./Desk";
import { EventList } from "./EventList";
import { Hall } from "./Hall";
import { useHosted } from "./hosted";
import { PrintPage } from "./PrintPage";
import { usePublishing } from "./publishing";
import { SheetPage } from "./SheetPage";

export default function EventsPage({ parts: [id, ...rest] }: PageProps): JSX.Element {
  return id ? <Kept key={id} id={id} parts={rest} /> : <EventList />;
}

function Kept({ id, parts }: { id: string; parts: string[] }): JSX.Element {
  const { value: kept, loading } = useStored(events, () => events.get(id), [id]);
  if (loading) return <Spinner />;
  if (kept) return <Opened id={id} kept={kept} parts={parts} />;
  return (
    <Page title={t("events-missing")} back={href("events")}>
      <Empty icon="search" text={t("events-missing.about")}>
        <Button href={href("events")}>{t("nav-events")}</Button>
      </Empty>
    </Page>
  );
}

function Opened({
  id,
  kept,
  parts: [part, ...rest],
}: {
  id: string;
  kept: KeptEvent;
  parts: string[];
}): JSX.Element {
  const { latest, error, retry } = useCall("events", { kind: "open", event: kept.event });
  const followed = useHosted(kept.isOnline ? kept.hosted : undefined);
  const sending = usePublishing(kept);
  useEffect(() => {
    if (followed.hosted) void keepCopy(id, followed.hosted);
  }, [followed.hosted]);
  if (error) {
    return (
      <Page title={t("nav-events")} back={href("events")}>
        <ErrorNote error={error} retry={retry} />
      </Page>
    );
  }
  if (!latest) return <Spinner />;
  const { view } = latest;
  const event: Directed = { id, kept, view, followed, sending };
  if (part === "hall") return <Hall view={view} back={href("events", id)} />;
  if (part === "print") return <PrintPage id={id} view={view} parts={rest} />;
  if (part === "sheet") return <SheetPage key={rest.join()} id={id} view={view} parts={rest} />;
  return <Desk event={event} tab={part} round={Number(rest[0])} />;
}
