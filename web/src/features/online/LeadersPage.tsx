import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Leaderboard } from "@/api/types";
import { useAsync } from "@/api/useCall";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { number } from "@/i18n/format";
import { OWN, players } from "@/online/player";
import { ask } from "@/online/requests";
import { SizeField } from "@/setup/OptionFields";
import { useStored } from "@/storage/useStored";
import { Button, Empty, ErrorNote, Page, Spinner } from "@/ui";
import { seekSize } from "./PlayAnyone";
import { Rating } from "./Rating";

export function LeadersPage(): JSX.Element {
  const [size, setSize] = useState(seekSize.value);
  const { value: own } = useStored(players, () => players.get(OWN), []);
  const { value, error, retry } = useAsync(
    (signal) => ask<Leaderboard>(`api/leaderboard?size=${size}`, { signal }),
    [size],
  );
  return (
    <Page title={t("leaders-title")} back={href("online")}>
      <SizeField value={size} onChange={setSize} />
      {!value && (error ? <ErrorNote error={error} retry={retry} /> : <Spinner />)}
      {value?.players.length === 0 && (
        <Empty icon="trophy" text={t("leaders-title.empty")}>
          <Button kind="primary" href={href("online")}>
            {t("seek-anyone")}
          </Button>
        </Empty>
      )}
      <ol class="rows online-leaders">
        {value?.players.map((leader, index) => (
          <li key={leader.id}>
            <a class="row" href={href("online", "player", leader.id)} aria-current={leader.id === own?.id}>
              <span class="online-place">{number(index + 1)}</span>
              <span class="row-words">
                <bdi>{leader.name}</bdi>
                <small>{t("rating-games", { count: leader.games })}</small>
              </span>
              {leader.id === own?.id && <span class="chip">{t("player-you")}</span>}
              <Rating rating={leader} />
            </a>
          </li>
        ))}
      </ol>
      {value?.players.some(({ provisional }) => provisional) && (
        <p class="small muted">
          {t("rating-provisional.about")} {t("leaders-title.order")}
        </p>
      )}
    </Page>
  );
}
