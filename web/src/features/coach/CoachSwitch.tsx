import type { JSX } from "preact";
import { SettingSwitch } from "@/ui/choices";
import { coachOn } from "./setting";

export default function CoachSwitch(): JSX.Element {
  return <SettingSwitch id="coach-switch" setting={coachOn} />;
}
