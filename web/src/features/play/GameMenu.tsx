import type { JSX } from "preact";
import { Slot } from "@/app/Slot";
import { opposite } from "@/board/geometry";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { playing } from "@/session";
import { knowsBook } from "@/session/computer";
import { computerOf } from "@/session/options";
import type { SavedGame } from "@/storage/games";
import { bookOn, showLegal, showStable } from "@/storage/preferences";
import { Row, Sheet } from "@/ui";
import { SettingSwitch } from "@/ui/choices";
import { remarksOn } from "./remarks/setting";

export function GameMenu({ game, close }: { game: SavedGame; close: () => void }): JSX.Element {
  const computer = computerOf(game);
  const turn = playing.frame.value?.turn;
  const resigner = !game.result && turn && (computer ? opposite(computer.color) : turn);
  return (
    <Sheet title={t("play-menu-title")} onClose={close}>
      <div class="rows">
        <SettingSwitch id="play-show-legal" setting={showLegal} />
        <SettingSwitch id="play-show-stable" setting={showStable} />
        {computer && <SettingSwitch id="play-remarks" setting={remarksOn} />}
        {knowsBook(game) && <SettingSwitch id="play-book" setting={bookOn} />}
        <Slot name="play-menu" props={{ game, close }} />
        <Slot name="position" props={{ game: game.game, look: "row" }} />
        {resigner && (
          <Row
            icon="flag"
            title={computer ? t("play-resign") : t("play-resign-side", { side: sideName(resigner) })}
            text={t("play-resign.about")}
            onClick={() => {
              close();
              playing.resign(resigner);
            }}
          />
        )}
      </div>
    </Sheet>
  );
}
