import "./analysis.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { href, navigate, type PageProps, rewriteAddress } from "@/app/router";
import { t } from "@/i18n";
import { useStored } from "@/storage/useStored";
import { Button, Empty, Page, Spinner } from "@/ui";
import { AnalysisBoard } from "./AnalysisBoard";
import { shelf } from "./shelf";
import { type Study, studyFromQuery, studyQuery } from "./study";

/** Where the board was left, for a return by the navigation's own link. */
let lastQuery = "";

/** `#/analysis?...` holds its lines in the address, and `#/analysis/ID` is one that was kept. */
export default function AnalysisPage({ parts: [id], query }: PageProps): JSX.Element {
  return id ? <Kept key={id} id={id} /> : <Linked query={query} />;
}

function Linked({ query }: { query: URLSearchParams }): JSX.Element {
  const first = useMemo(
    () => studyFromQuery(String(query) ? query : new URLSearchParams(lastQuery)),
    [query],
  );
  const [changed, setChanged] = useState({ first, study: first });
  const study = changed.first === first ? changed.study : first;
  useLayoutEffect(() => {
    const address = location.hash;
    lastQuery = studyQuery(study);
    // Browsers limit how often the address may change, and a held arrow key would pass that.
    const timer = setTimeout(() => {
      // A link that was followed meanwhile must not be written over.
      if (location.hash === address) rewriteAddress(href("analysis") + lastQuery);
    }, 150);
    return () => clearTimeout(timer);
  }, [study]);
  return (
    <AnalysisBoard study={study} onChange={(next) => setChanged({ first, study: next })} onOpen={open} />
  );
}

function Kept({ id }: { id: string }): JSX.Element {
  const { value: kept, loading } = useStored(shelf, () => shelf.get(id), [id]);
  const [walked, setWalked] = useState<Study>();
  if (loading) return <Spinner />;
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
  const study = walked ?? kept;
  const change = (next: Study): void => {
    setWalked(next);
    if (next.lines === study.lines) return;
    void shelf.update(
      id,
      (old) => old && { ...old, lines: next.lines, path: next.path, updatedAt: Date.now() },
    );
  };
  return <AnalysisBoard study={study} name={kept.name} onChange={change} onOpen={open} />;
}

/** A new address, so that Back returns to the lines that were there. */
function open(study: Study): void {
  navigate(href("analysis") + studyQuery(study));
}
