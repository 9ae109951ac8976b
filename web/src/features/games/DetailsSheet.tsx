import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "@/i18n";
import { playerName, sideName } from "@/i18n/format";
import { ScoreFields } from "@/paper/ScoreFields";
import type { SavedGame } from "@/storage/games";
import { Button, ErrorNote, Sheet } from "@/ui";
import { Form, SelectField, TextField } from "@/ui/Form";
import { type Details, outcomesOf, REASONS, typedDetails, withDetails } from "./details";

interface Props {
  game: SavedGame;
  onSave: (edited: SavedGame) => Promise<void>;
  close: () => void;
  /** What stands above the fields. */
  children?: ComponentChildren;
}

/** Who played, where and when, and how it ended. */
export function DetailsSheet({ game, onSave, close, children }: Props): JSX.Element {
  const [typed, setTyped] = useState(() => typedDetails(game));
  const [state, setState] = useState<{ isBusy?: boolean; error?: unknown }>({});
  const change = (next: Partial<Details>): void => setTyped((old) => ({ ...old, ...next }));
  const save = async (): Promise<void> => {
    if (state.isBusy) return;
    setState({ isBusy: true });
    try {
      await onSave(await withDetails(game, typed));
      close();
    } catch (error) {
      setState({ error });
    }
  };
  const text = (
    name: "black" | "white" | "event" | "round" | "date",
    label: string,
    hint = "",
  ): JSX.Element => (
    <TextField
      label={label}
      hint={hint}
      wide={name === "event"}
      value={typed[name]}
      onChange={(value) => change({ [name]: value })}
    />
  );
  const sides = { first: sideName("black"), second: sideName("white") };
  const choice = (name: "outcome" | "reason", values: readonly string[]): JSX.Element => (
    <SelectField
      label={t(`details-${name}`)}
      value={typed[name]}
      options={values.map((value) => ({ value, label: t(`details-${name}.${value}`, sides) }))}
      onChange={(value) => change({ [name]: value })}
    />
  );
  const footer = (
    <>
      {state.error !== undefined && <ErrorNote error={state.error} />}
      <Button kind="primary" disabled={state.isBusy} onClick={save}>
        {t("games-save")}
      </Button>
    </>
  );
  const outcomes = outcomesOf(game);
  return (
    <Sheet title={t("games-details")} onClose={close} footer={footer}>
      {children}
      <Form onSubmit={save}>
        {text("black", sideName("black"), playerName(game, "black"))}
        {text("white", sideName("white"), playerName(game, "white"))}
        {text("event", t("details-event"))}
        {text("date", t("details-date"), t("details-date.example"))}
        {text("round", t("details-round"))}
        {outcomes.length > 0 && choice("outcome", outcomes)}
        {typed.outcome !== "board" && choice("reason", REASONS)}
        {typed.outcome !== "board" && (
          <ScoreFields
            label={t("details-score")}
            size={game.game.size}
            value={typed.score}
            onChange={(score) => change({ score })}
          />
        )}
      </Form>
    </Sheet>
  );
}
