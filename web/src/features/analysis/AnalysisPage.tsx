import "@/board/room.css";
import "./analysis.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { href, navigate, type PageProps } from "@/app/router";
import { useAddress } from "@/app/useAddress";
import { t } from "@/i18n";
import type { Study } from "@/storage/studies";
import { Button, Empty, Page, Spinner } from "@/ui";
import { AnalysisBoard } from "./AnalysisBoard";
import { KeptPage } from "./KeptPage";
import { useKept } from "./shelf";
import { type Edit, studyFromQuery, studyQuery } from "./study";

/** Where the board was left, for a return by the navigation's own link. */
let lastQuery = "";

/** `#/analysis?...` holds its lines in the address. `#/analysis/ID` is a kept one, and `kept` lists those. */
export default function AnalysisPage({ parts: [id], query }: PageProps): JSX.Element {
  if (id === "kept") return <KeptPage />;
  return id ? <Kept key={id} id={id} /> : <Linked query={query} />;
}

function Linked({ query }: { query: URLSearchParams }): JSX.Element {
  const opened = useMemo(
    () => signal(studyFromQuery(String(query) ? query : new URLSearchParams(lastQuery))),
    [query],
  );
  const study = opened.value;
  const shown = useRef<typeof opened>(undefined);
  useLayoutEffect(() => {
    shown.current = opened;
    return () => {
      shown.current = undefined;
    };
  }, [opened]);
  const change = (edit: Edit): void => {
    opened.value = edit(opened.value);
    // A toast's Undo outlives the board that it is about.
    if (shown.current !== opened) open(opened.value);
  };
  lastQuery = studyQuery(study);
  useAddress(href("analysis") + lastQuery);
  return <AnalysisBoard study={study} onChange={change} onOpen={open} />;
}

function Kept({ id }: { id: string }): JSX.Element {
  const [kept, change] = useKept(id);
  if (kept === undefined) return <Spinner />;
  if (!kept) {
    return (
      <Page title={t("nav-analysis")}>
        <Empty icon="analysis" text={t("analysis-not-found")}>
          <Button kind="primary" href={href("analysis")}>
            {t("analysis-new")}
          </Button>
        </Empty>
      </Page>
    );
  }
  return <AnalysisBoard study={kept} kept={{ id, name: kept.name }} onChange={change} onOpen={open} />;
}

/** A new address, so that Back returns to the lines that were there. */
function open(study: Study): void {
  navigate(href("analysis") + studyQuery(study));
}
