import "./openings.css";
import type { JSX } from "preact";
import { gameFromQuery, href, navigate, type PageProps } from "@/app/router";
import { t } from "@/i18n";
import { number } from "@/i18n/format";
import { dueLines, useLines } from "@/openings/lines";
import { Page, Segmented, Spinner } from "@/ui";
import { NextCard } from "@/ui/NextCard";
import { Catalog } from "./Catalog";
import { LinePage } from "./LinePage";
import { MyLines } from "./MyLines";
import { Trainer } from "./Trainer";

/** `#/openings` has the named ones and `mine` the kept lines; `line?...` is one line, and `train` the trainer. */
export default function OpeningsPage({ parts: [part, key], query }: PageProps): JSX.Element {
  if (part === "train") return <Trainer key={key} first={key} />;
  if (part !== "line") return <Shelves showsMine={part === "mine"} />;
  const color = query.get("color") === "white" ? "white" : "black";
  return <LinePage key={String(query)} game={gameFromQuery(query)} color={color} />;
}

function Shelves({ showsMine }: { showsMine: boolean }): JSX.Element {
  const all = useLines();
  if (!all) return <Spinner />;
  const due = dueLines(all).length;
  const mine = (
    <>
      {t("openings-mine")}
      {all.length > 0 && <span class="chip">{number(all.length)}</span>}
    </>
  );
  return (
    <Page title={t("nav-openings")}>
      {due > 0 && (
        <NextCard
          above={t("openings-today")}
          link={href("openings", "train")}
          action={t("openings-practise")}
        >
          {t("openings-due", { count: due })}
        </NextCard>
      )}
      <Segmented
        label={t("nav-openings")}
        hideLabel
        value={showsMine}
        options={[
          { value: false, label: t("openings-named") },
          { value: true, label: mine },
        ]}
        onChange={(next) => navigate(next ? href("openings", "mine") : href("openings"), { replace: true })}
      />
      {showsMine ? <MyLines all={all} /> : <Catalog />}
    </Page>
  );
}
