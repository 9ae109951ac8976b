import "./learn.css";
import "./path.css";
import type { JSX } from "preact";
import { href, type PageProps } from "@/app/router";
import { t } from "@/i18n";
import { LESSONS } from "@/lessons/catalog";
import { isReceived, useOwnLessons } from "@/lessons/own";
import { Button, Empty, Page, Spinner } from "@/ui";
import { Arrival } from "./Arrival";
import { LessonPage } from "./LessonPage";
import { PathPage } from "./PathPage";
import { PlacementPage } from "./PlacementPage";

/** `#/learn` is the path. Under it are `next`, `place`, and each lesson as `LESSON?step=N`. */
export default function LearnPage({ parts: [id], query }: PageProps): JSX.Element {
  const own = useOwnLessons();
  if (!own) return <Spinner />;
  if (!id) return <PathPage own={own.filter(isReceived)} />;
  if (id === "next") return <Arrival />;
  if (id === "place") return <PlacementPage given={query.get("answers") ?? ""} />;
  const entry = [...LESSONS, ...own].find((one) => one.id === id);
  if (entry) return <LessonPage key={id} entry={entry} wanted={Math.trunc(Number(query.get("step"))) || 0} />;
  return (
    <Page title={t("nav-learn")}>
      <Empty icon="learn" text={t("learn-not-found")}>
        <Button kind="primary" href={href("learn")}>
          {t("learn-all")}
        </Button>
      </Empty>
    </Page>
  );
}
