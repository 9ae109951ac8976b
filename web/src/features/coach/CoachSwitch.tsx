import type { JSX } from "preact";
import { t } from "@/i18n";
import { Switch } from "@/ui";
import { useFirstGames } from "./firstGames";
import { coachChoice, isSeasoned } from "./setting";

export default function CoachSwitch(): JSX.Element {
  useFirstGames();
  const choose = (isOn: boolean): void => {
    coachChoice.value = isOn;
  };
  const isOn = coachChoice.value ?? !isSeasoned.value;
  return <Switch label={t("coach-switch")} text={t("coach-switch.about")} checked={isOn} onChange={choose} />;
}
