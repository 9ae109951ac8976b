import "./reviewer.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { useAsync } from "@/api/useCall";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { useLiveOnline } from "@/online/useLiveOnline";
import { Icon, Progress } from "@/ui";
import { isReviewing } from "./setting";
import { failure, surveyAll, useBacklog } from "./surveys";

/** Does the reviewing, on whatever page the player is, and shows in the header how far it is. */
export default function Reviewer(): JSX.Element | null {
  const { own = [], done = [] } = useBacklog() ?? {};
  const isBusy = useLiveOnline() === false && done.length < own.length;
  const { error } = useAsync(
    (signal) => surveyAll(isBusy ? own : [], signal),
    [isBusy && own.map(({ key }) => key).join()],
  );
  useEffect(() => {
    failure.value = error;
    if (error) isReviewing.value = false;
  }, [error]);
  if (!isBusy) return null;
  const label = t("insights-progress", { done: done.length, total: own.length });
  return (
    <a class="reviewer" href={href("insights")} title={label} aria-label={label}>
      <Icon name="chart" />
      <Progress value={done.length} max={own.length} label={label} />
    </a>
  );
}
