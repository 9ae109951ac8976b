import type { JSX } from "preact";
import { SettingSwitch } from "@/ui/choices";
import { remarksOn } from "./setting";

export default function RemarksSettings(): JSX.Element {
  return (
    <div class="rows">
      <SettingSwitch id="play-remarks" setting={remarksOn} />
    </div>
  );
}
