import type { OnlineTimeControl } from "@/api/types";
import { t } from "@/i18n";

export function clockText(control: OnlineTimeControl | null): string {
  if (!control) return t("online-no-clock");
  const { seconds, increment } = control;
  const time =
    seconds % 60 ? t("online-seconds", { seconds }) : t("online-minutes", { minutes: seconds / 60 });
  return increment ? t("online-with-increment", { time, increment }) : time;
}
