import type { JSX } from "preact";
import { href } from "@/app/router";
import { usePupil, usePupilView } from "@/classes/pupil";
import { t } from "@/i18n";
import { Button, Empty, Page, Spinner } from "@/ui";
import { Following } from "./Following";

/** `#/follow`: the teacher's board on a pupil's phone. */
export default function FollowPage(): JSX.Element {
  const pupil = usePupil();
  const { view, isCutOff, refusal } = usePupilView();
  if (view?.show) return <Following {...view.show} name={view.pupil.name} isCutOff={isCutOff} />;
  if (!view && !refusal && !isCutOff && pupil !== null) return <Spinner />;
  return (
    <Page title={t("follow-title")}>
      <Empty icon={isCutOff ? "offline" : "present"} text={t(isCutOff ? "follow-cut-off" : "follow-nothing")}>
        <Button kind="primary" href={href("class")}>
          {t("follow-leave")}
        </Button>
      </Empty>
    </Page>
  );
}
