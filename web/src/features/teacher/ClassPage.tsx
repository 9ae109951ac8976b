import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClassView } from "@/api/types";
import { href, navigate } from "@/app/router";
import { useClass } from "@/classes/teacher";
import { t } from "@/i18n";
import { LetPhonesIn, useNetwork } from "@/online/Network";
import { Button, Page, Segmented } from "@/ui";
import { DoorScreen } from "./DoorScreen";
import { GamesTab } from "./GamesTab";
import { MoreTab } from "./MoreTab";
import { PupilsTab } from "./PupilsTab";
import { CutOff, Unopened } from "./Unopened";
import { WorkTab } from "./WorkTab";

const TABS = { pupils: PupilsTab, work: WorkTab, games: GamesTab, more: MoreTab };
type Tab = keyof typeof TABS;

export function ClassPage({ id, tab }: { id: string; tab?: string }): JSX.Element {
  const { view, isCutOff, refusal } = useClass(id);
  const isShut = useNetwork(isCutOff)?.can_open;
  if (!view) return <Unopened isCutOff={isCutOff} refusal={refusal} />;
  return tab === "door" ? (
    <DoorScreen view={view} />
  ) : (
    <Tabs view={view} wanted={tab} isCutOff={isCutOff} isShut={isShut} />
  );
}

function Tabs({
  view,
  wanted,
  isCutOff,
  isShut,
}: {
  view: ClassView;
  wanted?: string;
  isCutOff?: boolean;
  /** No phone can reach the server. The pupils' tab says so in its invitation. */
  isShut?: boolean;
}): JSX.Element {
  const isBegun = view.pupils.some(({ is_here }) => is_here) && view.assignments.length > 0;
  const [first] = useState<Tab>(view.is_playing ? "games" : isBegun ? "work" : "pupils");
  const names = Object.keys(TABS) as Tab[];
  const tab = names.find((name) => name === wanted) ?? first;
  const Shown = TABS[tab];
  const present = (
    <Button small icon="present" href={`${href("present")}?class=${view.id}`}>
      {t(view.is_showing ? "teacher-presenting" : "teach-present")}
    </Button>
  );
  return (
    <div class="teacher">
      <Page title={view.name} back={href("classes")} actions={present}>
        <Segmented
          label={t("teacher-tab")}
          hideLabel
          value={tab}
          options={names.map((value) => ({ value, label: t(`teacher-tab.${value}`) }))}
          onChange={(name) => navigate(href("classes", view.id, name), { replace: true })}
        />
        {isCutOff && <CutOff />}
        {isShut && tab !== "pupils" && <LetPhonesIn />}
        <Shown view={view} />
      </Page>
    </div>
  );
}
