import type { JSX } from "preact";
import { bookOn } from "@/storage/preferences";
import { SettingSwitch } from "@/ui/choices";

export default function BookSettings(): JSX.Element {
  return (
    <div class="rows">
      <SettingSwitch id="play-book" setting={bookOn} />
    </div>
  );
}
