import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { call } from "@/api/call";
import { host } from "@/api/host";
import type { Entrant } from "@/api/types";
import { href } from "@/app/router";
import { t } from "@/i18n";
import { number } from "@/i18n/format";
import { Button, Empty, Row, Switch, toast } from "@/ui";
import { ActionSheet } from "@/ui/ActionSheet";
import { FileButton } from "@/ui/FileButton";
import { Form, TextField } from "@/ui/Form";
import { useWork } from "@/ui/useWork";
import { changeEvent } from "./changing";
import type { Directed } from "./Desk";
import { tableFile, tellWarnings } from "./files";
import { EventInvitation, OnlineSheet } from "./Sharing";

export function PlayersTab({ event }: { event: Directed }): JSX.Element {
  const { id, kept, view, followed } = event;
  const [sheet, setSheet] = useState<"add" | "online" | Entrant | null>(null);
  const close = (): void => setSheet(null);
  const { players, rounds } = view;
  const add = (
    <Button
      kind={players.length < 2 && !kept.isOnline ? "primary" : "plain"}
      icon="plus"
      onClick={() => setSheet("add")}
    >
      {t("events-add")}
    </Button>
  );
  const isEmpty = players.length === 0 && !kept.isOnline;
  return (
    <>
      {followed.hosted?.play?.is_open && rounds.length === 0 && <EventInvitation hosted={followed.hosted} />}
      {isEmpty && (
        <Empty icon="person" text={t("events-add.about")}>
          {add}
          {host.value.online && !kept.hosted && (
            <Button icon="online" onClick={() => setSheet("online")}>
              {t("events-online")}
            </Button>
          )}
        </Empty>
      )}
      {!isEmpty && (
        <div class="cluster events-bar">
          <p class="muted" role="status">
            {t("events-present", { count: players.filter(({ withdrawn }) => !withdrawn).length })}
          </p>
          {add}
          {rounds.length === 0 && players.length > 1 && (
            <Button kind="primary" href={href("events", id, "rounds")}>
              {t("events-to-rounds")}
            </Button>
          )}
        </div>
      )}
      <div class="rows">
        {players.map((player, index) => (
          <Row
            key={player.id}
            title={
              <>
                <span class="events-index">{number(index + 1)}</span> <bdi>{player.name}</bdi>
              </>
            }
            text={
              (player.latin || player.listed_as) && (
                <bdi dir="ltr">{`${player.latin} ${player.listed_as}`}</bdi>
              )
            }
            onClick={() => setSheet(player)}
          >
            {player.withdrawn && <span class="chip">{t("events-withdrawn")}</span>}
          </Row>
        ))}
      </div>
      {sheet === "add" && <AddSheet event={event} close={close} />}
      {sheet === "online" && <OnlineSheet event={event} close={close} />}
      {sheet && typeof sheet === "object" && <PlayerSheet event={event} player={sheet} close={close} />}
    </>
  );
}

function AddSheet({ event: { id, view }, close }: { event: Directed; close: () => void }): JSX.Element {
  const [text, setText] = useState("");
  const work = useWork(close);
  const add = (file: Blob): void =>
    work.run(async () => {
      const { players, warnings } = await call("events", { kind: "players", file: await tableFile(file) });
      tellWarnings(warnings);
      await changeEvent(id, { kind: "enter", players });
      toast(t(view.rounds.length > 0 ? "events-added.late" : "events-added", { count: players.length }));
    });
  // A Persian keyboard has its own comma, which no CSV uses.
  const addTyped = (): void => add(new Blob([text.replaceAll("،", ",")]));
  const action = { label: t("events-add.do"), disabled: !text.trim(), run: addTyped };
  return (
    <ActionSheet title={t("events-add")} work={work} action={action} close={close}>
      <label>
        <span class="control-label">{t("events-add.label")}</span>
        <textarea
          class="field events-names"
          dir={text ? "auto" : undefined}
          rows={6}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <p class="small muted">{t("events-add.columns")}</p>
      <FileButton disabled={work.isBusy} onFiles={([file]) => file && add(file)}>
        {t("events-add.file")}
      </FileButton>
    </ActionSheet>
  );
}

function PlayerSheet({
  event: { id, view },
  player,
  close,
}: {
  event: Directed;
  player: Entrant;
  close: () => void;
}): JSX.Element {
  const [typed, setTyped] = useState(player);
  const work = useWork(close);
  const save = (): void => work.run(() => changeEvent(id, { kind: "edit", player: typed }));
  const field = (name: "name" | "latin" | "listed_as" | "country", hint?: string): JSX.Element => (
    <TextField
      label={t(`events-player.${name}`)}
      hint={hint}
      wide={name === "name" || name === "latin"}
      value={typed[name]}
      onChange={(value) => setTyped((old) => ({ ...old, [name]: value }))}
    />
  );
  const wasPaired = view.rounds.some(
    ({ tables, byes }) =>
      byes.includes(player.id) ||
      tables.some(({ black, white }) => black === player.id || white === player.id),
  );
  return (
    <ActionSheet
      title={t("events-player")}
      work={work}
      action={{ label: t("events-save"), run: save }}
      close={close}
    >
      <div class="rows">
        <Switch
          label={t("events-withdrawn")}
          text={t("events-withdrawn.about")}
          checked={typed.withdrawn}
          onChange={(withdrawn) => setTyped({ ...typed, withdrawn })}
        />
      </div>
      <Form onSubmit={save}>
        {field("name")}
        {field("latin", t("events-player.latin-example"))}
        {field("listed_as")}
        {field("country", view.settings.country)}
      </Form>
      <p class="small muted">{t("events-player.about")}</p>
      {!wasPaired && (
        <Button
          icon="trash"
          onClick={() => work.run(() => changeEvent(id, { kind: "remove", player: player.id }))}
        >
          {t("events-player.remove")}
        </Button>
      )}
    </ActionSheet>
  );
}
