import "@/ui/printed.css";
import "./worksheet.css";
import type { JSX } from "preact";
import { href, navigate, type PageProps } from "@/app/router";
import { t } from "@/i18n";
import { Chooser } from "@/slides/Chooser";
import { namesDeck, useDeck } from "@/slides/deck";
import { Pending } from "@/slides/Pending";
import { wishOf, wishQuery } from "@/slides/puzzleSet";
import { Button, Note, Page, Segmented } from "@/ui";
import { Papers } from "./Papers";

const PARTS = ["both", "tasks", "key"];

/** `#/worksheet` offers a choice. With a lesson or puzzles in its query, it shows what will be printed. */
export default function WorksheetPage({ query }: PageProps): JSX.Element {
  return namesDeck(query) ? <Worksheet query={query} /> : <Chooser page="worksheet" icon="print" />;
}

function Worksheet({ query }: { query: URLSearchParams }): JSX.Element {
  const loaded = useDeck(query);
  const deck = loaded.value;
  if (!deck) return <Pending page="worksheet" {...loaded} />;

  const hasKey = deck.slides.some(({ asks }) => asks);
  const part = (hasKey && PARTS.find((one) => one === query.get("part"))) || "both";
  const choose = (next: string): void => {
    const changed = new URLSearchParams(query);
    changed.set("part", next);
    navigate(`${href("worksheet")}?${changed}`, { replace: true });
  };
  const wish = query.has("count") ? wishOf(query) : undefined;
  return (
    <Page title={deck.title()} back={href("worksheet")}>
      <div class="worksheet-controls">
        {hasKey && (
          <Segmented
            hideLabel
            label={t("worksheet-part")}
            value={part}
            options={PARTS.map((value) => ({ value, label: t(`worksheet-part.${value}`) }))}
            onChange={choose}
          />
        )}
        {wish && (
          <Button icon="refresh" href={href("worksheet") + wishQuery(wish)}>
            {t("worksheet-others")}
          </Button>
        )}
        <Button kind="primary" icon="print" onClick={() => print()}>
          {t("worksheet-print")}
        </Button>
      </div>
      {wish && wish.count > deck.slides.length && (
        <Note icon="info">{t("worksheet-fewer", { count: deck.slides.length })}</Note>
      )}
      <div class="printed worksheet">
        {part !== "key" && <Papers deck={deck} />}
        {part !== "tasks" && hasKey && <Papers deck={deck} isKey />}
      </div>
    </Page>
  );
}
