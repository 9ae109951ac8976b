import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { host } from "@/api/host";
import type { EventExport, Exported } from "@/api/types";
import { href, navigate, noteScreen } from "@/app/router";
import { t } from "@/i18n";
import { events } from "@/storage/events";
import { ErrorNote, Note, Row, Sheet } from "@/ui";
import { Confirm } from "@/ui/ActionSheet";
import { saveFile } from "@/ui/saveFile";
import type { Directed } from "./Desk";
import { download, eventFile, exportOf } from "./files";
import { unpublish } from "./publishing";
import { SettingsSheet } from "./SettingsSheet";
import { Sharing } from "./Sharing";
import { aboutEvent } from "./words";

type Made = { title: string; exported?: Exported; error?: unknown };

export function MoreTab({ event }: { event: Directed }): JSX.Element {
  const { id, kept, view } = event;
  const [sheet, setSheet] = useState<"settings" | "delete" | Made | null>(null);
  const close = (): void => setSheet(null);
  const file = (what: EventExport): JSX.Element => {
    const title = t(`events-file-${what.kind}`);
    const deliver = (exported: Exported): void => {
      const [only, ...more] = exported.files;
      if (only && more.length === 0) download(view, only);
      else setSheet({ title, exported });
    };
    const make = (): void =>
      void exportOf(kept, what).then(deliver, (error: unknown) => setSheet({ title, error }));
    return <Row icon="download" title={title} text={t(`events-file-${what.kind}.about`)} onClick={make} />;
  };
  const column = (name: string): string => t(`events-column.${name}`);
  const remove = async (): Promise<void> => {
    const isStillHere = noteScreen();
    await unpublish(id);
    if (isStillHere()) navigate(href("events"), { replace: true });
    await events.remove(id);
  };
  return (
    <>
      <div class="rows">
        <Row
          icon="settings"
          title={t("events-settings")}
          text={aboutEvent(view)}
          onClick={() => setSheet("settings")}
        />
        <Row
          icon="eye"
          href={href("events", id, "hall")}
          title={t("events-hall")}
          text={t("events-hall.about")}
        />
        <Row
          icon="print"
          href={href("events", id, "print")}
          title={t("events-print")}
          text={t("events-print.about")}
        />
      </div>
      {host.value.online && <Sharing event={event} />}
      <h2>{t("events-files")}</h2>
      <div class="rows">
        <Row
          icon="shield"
          title={t("events-file-event")}
          text={t(kept.hosted ? "events-file-event.secret" : "events-file-event.about")}
          onClick={() => saveFile(eventFile(id, kept, view))}
        />
        {file({
          kind: "standings",
          headings: [
            column("place"),
            column("name"),
            column("points"),
            column("brightwell"),
            column("discs"),
          ],
        })}
        {file({ kind: "results" })}
        {view.settings.size === 8 && file({ kind: "rating" })}
        {file({ kind: "pgn" })}
        {view.settings.size === 8 && file({ kind: "wthor", now: Math.floor(Date.now() / 1000) })}
      </div>
      <div class="rows">
        <Row icon="trash" title={t("events-delete")} onClick={() => setSheet("delete")} />
      </div>
      {sheet === "settings" && <SettingsSheet id={id} view={view} close={close} />}
      {sheet === "delete" && (
        <Confirm title={t("events-delete")} text={t("events-delete.about")} action={remove} close={close} />
      )}
      {sheet && typeof sheet === "object" && (
        <Sheet title={sheet.title} onClose={close}>
          {sheet.error !== undefined && <ErrorNote error={sheet.error} />}
          {Boolean(sheet.exported?.left_out) && (
            <Note tone="warn">{t("events-left-out", { count: sheet.exported?.left_out ?? 0 })}</Note>
          )}
          {Boolean(sheet.exported?.names_cut) && (
            <Note tone="warn">{t("events-names-cut", { count: sheet.exported?.names_cut ?? 0 })}</Note>
          )}
          <div class="rows">
            {sheet.exported?.files.map((one) => (
              <Row
                key={one[0]}
                icon="download"
                title={<bdi>{one[0]}</bdi>}
                onClick={() => download(view, one)}
              />
            ))}
          </div>
        </Sheet>
      )}
    </>
  );
}
