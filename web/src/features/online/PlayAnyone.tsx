import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { OnlineTimeControl, Size } from "@/api/types";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { ltr, sizeText } from "@/i18n/format";
import { type Account, createPlayer } from "@/online/account";
import { clockText } from "@/online/clockText";
import { NameSheet } from "@/online/NameSheet";
import { nickname } from "@/online/player";
import { SizeField } from "@/setup/OptionFields";
import { setting } from "@/storage/settings";
import { Button, Icon } from "@/ui";
import { SettingSwitch } from "@/ui/choices";
import { LapseNote } from "./LapseNote";
import { SeekSheet } from "./SeekSheet";

/** Few, because only those who chose the same can meet. */
const CONTROLS: OnlineTimeControl[] = [
  { seconds: 180, increment: 2 },
  { seconds: 300, increment: 0 },
  { seconds: 600, increment: 5 },
  { seconds: 1200, increment: 0 },
];

export const seekSize = setting<Size>("seek-size", 8, [8, 6]);
const isRated = setting("seek-rated", true);

export function PlayAnyone({ account: { player, standing, retry } }: { account: Account }): JSX.Element {
  const [clock, setClock] = useState<OnlineTimeControl | null>(null);
  const close = (): void => {
    setClock(null);
    // A refused seek may be the first sign that the player is barred or gone.
    retry();
  };
  const [size, rated] = [seekSize.value, isRated.value];
  const isLapsed = player && typeof standing === "string";
  // Or else a seek would begin unasked when the lapse ends.
  useEffect(() => void (isLapsed && setClock(null)), [isLapsed]);
  return (
    <section class="card stack online-anyone" aria-labelledby="play-anyone">
      <div>
        <h2 id="play-anyone">{t("seek-anyone")}</h2>
        {!isLapsed && <p class="small muted">{t("seek-anyone.about")}</p>}
      </div>
      {isLapsed ? (
        <LapseNote player={player} lapse={standing} />
      ) : (
        <>
          <div class="online-controls">
            {CONTROLS.map((control) => (
              <Button key={control.seconds} label={clockText(control)} onClick={() => setClock(control)}>
                <b>{t("online-minutes", { minutes: control.seconds / 60 })}</b>
                {control.increment > 0 && (
                  <small>{t("seek-increment", { increment: control.increment })}</small>
                )}
              </Button>
            ))}
          </div>
          <details class="more-options">
            <summary>
              {[ltr(sizeText(size)), t(rated ? "online-rated" : "online-unrated")].join(t("board-comma"))}
              <Icon name="down" />
            </summary>
            <SizeField
              value={size}
              onChange={(chosen) => {
                seekSize.value = chosen;
              }}
            />
            <SettingSwitch id="seek-rated" setting={isRated} />
          </details>
          {clock && player === null && (
            <NameSheet words="player-new" name={nickname.value} onName={createPlayer} close={close}>
              <Button kind="quiet" href={href("online", "recover")}>
                {t("player-recover.have")}
              </Button>
            </NameSheet>
          )}
          {clock && player && (
            <SeekSheet
              token={player.token}
              terms={{ size, clock, rated }}
              rating={typeof standing === "object" ? standing.ratings[size] : undefined}
              close={close}
            />
          )}
        </>
      )}
    </section>
  );
}
