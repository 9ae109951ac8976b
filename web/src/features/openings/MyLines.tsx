import "@/records/row.css";
import type { JSX } from "preact";
import type { GameSpec } from "@/api/types";
import { href } from "@/app/router";
import { Board } from "@/board/Board";
import { Disc } from "@/board/Disc";
import { t } from "@/i18n";
import { sideName } from "@/i18n/format";
import { inTurn, type KeptLine, lineKey, lines } from "@/openings/lines";
import { lineLink } from "@/openings/link";
import { namesAlong, nameText, useNames } from "@/openings/names";
import { daysUntil } from "@/progress/schedule";
import { Button, Empty, toast } from "@/ui";

/** A line that goes on past its last name says by how much, since several may share that name. */
export function lineTitle(game: GameSpec): string {
  const last = namesAlong(game).at(-1);
  if (!last) return t("openings-unnamed");
  const [name, count] = [nameText(last.name), game.moves.length / 2 - last.ply];
  return count > 0 ? t("openings-beyond", { name, count }) : name;
}

export function whenText(line: KeptLine): string {
  return line.repetition
    ? t("openings-when", { days: Math.max(0, daysUntil(line)) })
    : t("openings-when.new");
}

export function MyLines({ all }: { all: KeptLine[] }): JSX.Element {
  useNames(
    all.map(({ game }) => game),
    [all],
  );
  if (all.length === 0) {
    return (
      <Empty icon="openings" title={t("openings-none")} text={t("openings-none.advice")}>
        <Button kind="primary" href={href("openings")}>
          {t("openings-named")}
        </Button>
      </Empty>
    );
  }
  return (
    <ul class="rows">
      {inTurn(all).map((line) => (
        <LineRow key={lineKey(line)} line={line} />
      ))}
    </ul>
  );
}

function LineRow({ line }: { line: KeptLine }): JSX.Element {
  const [key, title] = [lineKey(line), lineTitle(line.game)];
  const remove = async (): Promise<void> => {
    await lines.remove(key);
    toast(t("openings-removed"), { label: t("app-undo"), run: () => void lines.put(key, line) });
  };
  return (
    <li class="games-row">
      <a class="row" href={lineLink(line.game, line.color)}>
        <div class="line-thumbnail" aria-hidden="true">
          <Board position={line.position} diagram />
        </div>
        <span class="row-words">
          <span>{title}</span>
          <small>
            <Disc color={line.color} /> {t("openings-as", { side: sideName(line.color) })}
          </small>
          <small>{whenText(line)}</small>
        </span>
      </a>
      <Button kind="quiet" icon="trash" label={t("openings-remove", { title })} onClick={remove} />
    </li>
  );
}
