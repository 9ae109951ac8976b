import "./events.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { HostedEvent } from "@/api/types";
import { href, type PageProps } from "@/app/router";
import { Disc } from "@/board/Disc";
import { opposite } from "@/board/geometry";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { setting } from "@/storage/settings";
import { Button, Empty, Note, Page, Segmented, Spinner } from "@/ui";
import { SelectField } from "@/ui/Form";
import { Hall } from "./Hall";
import { useHosted } from "./hosted";
import { boardInPlay, Joining, useOwnEntrant } from "./Joining";
import { Pairings, RoundStepper } from "./Pairings";
import { Standings } from "./Standings";
import { aboutEvent, nameOf, roundName, titleOf } from "./words";

/** `EVENT PLAYER`: who this device's owner said that they are, at an event on real boards. */
const foundAs = setting<string>("event-player", "");

/** An event as its players see it. */
export default function PublicPage({ parts: [id = "", part] }: PageProps): JSX.Element {
  const { hosted, isCutOff, isGone } = useHosted(id);
  if (hosted && part === "hall") return <Hall view={hosted.view} back={href("event", id)} />;
  const hall = hosted && (
    <Button kind="quiet" icon="eye" label={t("events-hall")} href={href("event", id, "hall")} />
  );
  return (
    <Page title={hosted ? titleOf(hosted.view) : t("nav-events")} actions={hall}>
      {isCutOff && (
        <Note tone="warn" icon="offline">
          {t("events-cut-off")}
        </Note>
      )}
      {isGone && <Empty icon="search" title={t("events-missing")} text={t("events-gone")} />}
      {hosted ? <Event key={id} hosted={hosted} /> : !isGone && <Spinner />}
    </Page>
  );
}

function Event({ hosted }: { hosted: HostedEvent }): JSX.Element {
  const { id, view, play } = hosted;
  const joinedAs = useOwnEntrant(hosted);
  const [event, found] = foundAs.value.split(" ");
  const mine = play ? joinedAs : event === id ? Number(found) || undefined : undefined;
  const [tab, setTab] = useState<string | null>(null);
  const [chosen, setRound] = useState<number | null>(null);
  const last = view.rounds.length;
  const round = Math.min(chosen ?? last, last);
  const isPlaying = view.rounds.at(-1)?.tables.some(({ score }) => !score);
  const shown = last === 0 ? "standings" : (tab ?? (isPlaying ? "rounds" : "standings"));
  const names = view.players
    .map((one) => ({ value: String(one.id), label: one.name }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const find = (player: string): void => {
    foundAs.value = `${id} ${player}`;
  };
  return (
    <>
      <p class="muted">{aboutEvent(view)}</p>
      {!play && (
        <SelectField
          label={t("events-find")}
          value={String(mine ?? "")}
          options={[{ value: "", label: t("events-find.nobody") }, ...names]}
          onChange={find}
        />
      )}
      <div role="status">{mine !== undefined && <OwnBoard hosted={hosted} player={mine} />}</div>
      {play && <Joining hosted={hosted} play={play} mine={mine} />}
      {last > 0 && (
        <Segmented
          label={t("events-tab")}
          hideLabel
          value={shown}
          options={["rounds", "standings"].map((value) => ({ value, label: t(`events-tab.${value}`) }))}
          onChange={setTab}
        />
      )}
      {shown === "rounds" && (
        <RoundStepper view={view} round={round} onChange={(next) => setRound(next === last ? null : next)} />
      )}
      {shown === "rounds" ? (
        <Pairings view={view} round={round} hosted={hosted} />
      ) : (
        <Standings view={view} mine={mine} />
      )}
    </>
  );
}

function OwnBoard({ hosted, player }: { hosted: HostedEvent; player: number }): JSX.Element | null {
  const { view, play } = hosted;
  const last = view.rounds.at(-1);
  if (!last) return null;
  const round = roundName(view, view.rounds.length);
  const index = last.tables.findIndex(({ black, white }) => black === player || white === player);
  const table = last.tables[index];
  if (!table)
    return <Note>{t(last.byes.includes(player) ? "events-own.bye" : "events-own.none", { round })}</Note>;
  const color = table.black === player ? "black" : "white";
  const other = opposite(color);
  const name = nameOf(view, table[other]);
  return (
    <div class="card events-own">
      <Disc color={color} />
      <p>
        <b>{t("events-own", { round, board: index + 1 })}</b>
        {table.score
          ? t("events-own.scored", { name, own: table.score[color], other: table.score[other] })
          : t(play && !boardInPlay(hosted, player) ? "events-own.not-online" : "events-own.against", {
              name,
              side: sideName(color),
            })}
      </p>
    </div>
  );
}
